import type { Refusal } from "../../contract/common/refusals.ts";
import type { DecisionView, GameView } from "../../contract/game/views.ts";
import type { ItemView } from "../../contract/items/item.ts";
import type { ProjectCard } from "../../contract/workshop/cards.ts";
import type { ProjectTerms, Thing } from "../../contract/workshop/project.ts";
import { type Assessment, CRAFT_FIELDS, type CraftField, craftTerms } from "../../rules/index.ts";
import { isFighting } from "../fights/combatants.ts";
import { fold, isNamedIn } from "../text/fold.ts";
import { itemName, knownOf } from "./items.ts";
import type { Frame, Particulars, Roll, Roller } from "./roll.ts";
import { skillsNamedIn } from "./skills.ts";
import { plainTerms } from "./terms.ts";

/** One that has been approved. */
export type Approved = ProjectCard & { readonly terms: ProjectTerms };

const NUMENERA: readonly Thing["kind"][] = ["cypher", "artifact", "oddity"];

/** The words, folded, by which each field knows its skills in Spanish and in English. */
const FIELD_WORDS: Readonly<Record<CraftField, RegExp>> = {
  fletching: /\b(fletch|bowyer|bow ?making|flecher|(fabric|crea|hacer)\w* (de )?(arcos|flechas))/,
  tanning: /\b(tanning|tanner|leatherwork|curti|peleter)/,
  glassblowing: /\b(glass|vidri)/,
  armoring: /\b(armou?r(ing|er|smith| ?making)|(fabric|crea|hacer)\w* (de )?armaduras)/,
  weaponsmithing: /\b(weapon ?(smith|making)|armeria|armer[oa]\b|(fabric|crea|hacer)\w* (de )?armas)/,
  carpentry: /\b(carpent|woodwork|carpinter|ebanist)/,
  smithing: /\b((black|metal)?smith|metalwork|forg(e|ing)\b|forja|herrer)/,
  chemistry: /\b(chemi|quimic)/,
  electronics: /\belectronic/,
  mechanics: /\b(mechanic|mecanic)/,
  transdimensional: /\btransdimension/,
};

/** craft.skill: the field that a skill is in, if any. */
export function fieldOf(skill: string): CraftField | undefined {
  return CRAFT_FIELDS.find((field) => FIELD_WORDS[field].test(fold(skill)));
}

/** The open projects that a viewer can see, each with the decision that its commands name. */
export function projectsIn({ decisions }: GameView): { decision: DecisionView; project: ProjectCard }[] {
  return decisions.flatMap((decision) =>
    decision.entry.kind === "project" ? [{ decision, project: decision.entry }] : [],
  );
}

/** What the rules ask of a goal, at their own difficulty or at the GM's. With null `minutes` she has to set the time. */
export function usualTerms(
  { work, thing, exceptional }: Pick<ProjectCard["goal"], "work" | "thing" | "exceptional">,
  difficulty?: number,
): Omit<ProjectTerms, "minutes"> & { minutes: number | null } {
  const numenera = NUMENERA.includes(thing.kind);
  const terms = craftTerms({ level: thing.level, work, numenera, exceptional, difficulty });
  return { ...terms, stat: "intellect", skill: null, tools: "" };
}

/** character.artifact */
export const USUAL_DEPLETION = { atMost: 1, sides: 20 };

/** Without what was typed for another kind. An artifact that is made can always be depleted. */
export function tidied(thing: Thing): Thing {
  const { kind, occultic, depletion } = thing;
  return {
    ...thing,
    occultic: kind === "cypher" && occultic,
    depletion: kind === "artifact" ? (depletion ?? USUAL_DEPLETION) : null,
  };
}

/** task.impossible: nothing is paid. A project's difficulty is in plain view, so work that cannot succeed is not begun. */
export function isHopeless({
  frame,
  plan,
}: {
  readonly frame: Frame;
  readonly plan: { readonly assessment: Assessment };
}): boolean {
  return frame.kind === "craft" && plan.assessment.outcome === "impossible";
}

/** craft.materials, craft.failure: the levels that the next attempt takes. */
export function levelsNeeded({ terms, attempts }: Approved): number[] {
  return attempts > 0 ? terms.retryMaterials : terms.materials;
}

/** An item for each level that the inventory has, and the levels that it lacks. Unidentified material does not count. */
export function pickMaterials(
  items: readonly ItemView[],
  levels: readonly number[],
  preferredIds: readonly string[] = [],
): { picked: ItemView[]; missing: number[] } {
  const preferred = ({ id }: ItemView): number => Number(preferredIds.includes(id));
  const stock = items
    .filter(({ kind, depleted }) => kind === "material" && !depleted)
    .toSorted((a, b) => preferred(b) - preferred(a));
  const picked: ItemView[] = [];
  const missing: number[] = [];
  for (const level of levels.toSorted((a, b) => a - b)) {
    const found = stock.find(
      (item) => knownOf(item)?.level === level && picked.filter((other) => other === item).length < item.quantity,
    );
    if (found) picked.push(found);
    else missing.push(level);
  }
  return { picked, missing };
}

/** All that keeps a character from beginning an attempt. Its roll is then planned as `{ kind: "craft", project }`. */
export function obstacles({ view, character }: Roller, project: Approved): Refusal[] {
  const { sheet } = character;
  const { tools, xp } = project.terms;
  const { itemId } = project.goal;
  const items = character.items ?? [];
  const { missing } = pickMaterials(items, levelsNeeded(project));
  const carried = [
    ...sheet.gear.filter(({ quantity }) => quantity > 0).map(({ name }) => name),
    ...items.filter(({ depleted }) => !depleted).map(itemName),
  ];
  const problems: (Refusal | false)[] = [
    view.decisions.some(({ entry }) => entry.kind === "held" && entry.projectId === project.id) && {
      code: "project-held",
    },
    isFighting(view, character.id) && { code: "no-time-to-craft" },
    itemId !== null && !items.some(({ id }) => id === itemId) && { code: "item-gone" },
    missing.length > 0 && { code: "needs-materials", params: { levels: missing.join(", ") } },
    tools !== "" && !carried.some((name) => isNamedIn(name, tools)) && { code: "needs-tools", params: { name: tools } },
    sheet.xp < xp && { code: "needs-xp", params: { xp, left: sheet.xp } },
  ];
  return problems.filter((problem) => problem !== false);
}

/** craft.xp: the project's XP is set aside before its roll is planned, so a move can cost only what is left. */
export function atWork(roller: Roller, { terms }: Approved): Roller {
  const { character } = roller;
  const xp = Math.max(0, character.sheet.xp - terms.xp);
  return { ...roller, character: { ...character, sheet: { ...character.sheet, xp } } };
}

export function craftFrame({ project: { goal, terms, attempts } }: Extract<Roll, { kind: "craft" }>): Particulars {
  const { name } = goal.thing;
  return {
    terms: { ...plainTerms(name, terms.stat, terms.difficulty), retry: "effort" },
    retry: attempts > 0,
    applying: (skilled) => [
      ...skillsNamedIn(skilled, `${name} ${goal.aim}`),
      ...skilled.skills.map((skill) => skill.name).filter((skill) => fieldOf(skill) === goal.field),
    ],
    leastSkill: terms.skill,
  };
}
