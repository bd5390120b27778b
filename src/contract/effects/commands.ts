import { z } from "zod";
import { MAX_ITEM_LEVEL } from "../../rules/index.ts";
import { anyone, gm } from "../common/command.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, Name, requiredText, whole } from "../common/primitives.ts";
import { Effect } from "./effect.ts";
import { Affliction, Lasting } from "./shorthand.ts";

/** Where an effect is written: in which list, on the entry with which name (an item's id), and at which place. */
const EffectAddress = z.object({
  list: z.enum(["abilities", "attacks", "armor", "gear", "items"]),
  key: Name,
  index: whole(0, LIMITS.effects - 1),
});
export type EffectAddress = z.infer<typeof EffectAddress>;

const holderOrTable = Id.nullable().describe("A character or an NPC, or with null the whole table.");

export const EFFECT_COMMANDS = {
  "place-modifier": gm("Put a named modifier on a character or NPC", { holderId: Id, effect: Lasting }),
  "remove-modifier": anyone("End a lasting modifier; a player may end only a helpful one of their own", {
    holderId: Id,
    modifierId: Id,
  }),
  afflict: gm("Daze or stun a character or NPC", { sceneId: Id, holderId: Id, affliction: Affliction }),
  "lift-condition": gm("End a condition", { holderId: Id, conditionId: Id }),
  "place-effects": gm("Put effects on a character, an NPC or every character at the table", {
    holderId: holderOrTable,
    label: Name,
    effects: z.array(Effect).min(1).max(LIMITS.effects),
    /** What `level` comes to in their amounts. */
    level: whole(1, MAX_ITEM_LEVEL).default(1),
  }),
  "end-effect": anyone("End a running effect; a player may end only a helpful one of their own", {
    holderId: holderOrTable,
    effectId: Id,
  }),
  "pass-round": gm("Let ongoing harm and healing fall once on a character or NPC who is in no fight", { holderId: Id }),
  "answer-question": gm("Rule on an ability or an item in words, or with null dismiss the question", {
    decisionId: Id,
    answer: requiredText(LIMITS.text).nullable(),
    whispered: z.boolean().default(false),
  }),
  "make-choices": anyone("Make choices that a character's effects leave open; any that is left out stays open", {
    characterId: Id,
    /** `chosen` is a weapon's name, a task, or a stat. */
    choices: z.array(EffectAddress.extend({ chosen: Name })).max(LIMITS.listItems),
  }),
} as const;
