import { z } from "zod";
import { CRAFT_FIELDS, DAYS_PER_YEAR, MINUTES_PER_DAY, WORKS } from "../../rules/index.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, optionalText, Stat, whole } from "../common/primitives.ts";
import { ItemDetails, ItemLevel } from "../items/item.ts";

// The workshop. An open project is its card, held by one decision: `project-review` while the GM has to approve it,
// then `project` for its player. plan/project.ts lists them and says what each needs.

/** What is made or worked on. A cypher, an artifact or an oddity is numenera. */
export const Thing = ItemDetails.pick({
  kind: true,
  name: true,
  text: true,
  quantity: true,
  occultic: true,
  depletion: true,
  effects: true,
}).extend({ level: ItemLevel });
export type Thing = z.infer<typeof Thing>;

export const Goal = z.object({
  work: z.enum(WORKS),
  /** To repair or tinker with an identified item that the character carries. `thing` is then taken from it. */
  itemId: Id.nullable().default(null),
  /** What to make; or to work on something that is not in the inventory, which changes no sheet. */
  thing: Thing.nullable().default(null),
  /** What tinkering should get it to do, which success adds to its text. For other work, a remark. */
  aim: optionalText(LIMITS.line).default(""),
  /** craft.skill: the character's skills in this field are ticked on the roll. */
  field: z.enum(CRAFT_FIELDS).nullable().default(null),
  /** craft.xp: not numenera, but lasting and out of the ordinary, so that making it costs XP. */
  exceptional: z.boolean().default(false),
  /** craft.difficulty: a work of art, for which the GM may raise the difficulty or the time. */
  art: z.boolean().default(false),
});
export type Goal = z.infer<typeof Goal>;

const Levels = z.array(ItemLevel).max(LIMITS.listItems);

/** What the GM asks of a project; all of it is in plain view. `usualTerms` fills her form. */
export const ProjectTerms = z.object({
  stat: Stat,
  difficulty: whole(1, LIMITS.derivedDifficulty),
  /** For each attempt. */
  minutes: whole(0, 100 * DAYS_PER_YEAR * MINUTES_PER_DAY),
  /** Set aside for each attempt, and paid only on success. */
  xp: whole(0, LIMITS.pool),
  /** One material for each level listed: for the first attempt, and for each one after a failure. */
  materials: Levels,
  retryMaterials: Levels,
  /** craft.requirements: the least that the skills claimed on the roll must come to. */
  skill: z.enum(["trained", "specialized"]).nullable(),
  /** craft.requirements: the name of gear or of an item that the character must carry; empty for none. */
  tools: optionalText(LIMITS.name),
});
export type ProjectTerms = z.infer<typeof ProjectTerms>;
