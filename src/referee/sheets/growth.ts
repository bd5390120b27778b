import type { Step } from "../../contract/characters/growth.ts";
import type { Sheet } from "../../contract/characters/sheet.ts";
import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import {
  ADVANCE,
  afterStep,
  CREATION_POINTS,
  type CreationChoices,
  MAX_EFFORT,
  perStat,
  STATS,
  startingStats,
  stepsOpen,
  type TypeStats,
  totalOf,
} from "../../rules/index.ts";
import { findNamed } from "../rolls/skills.ts";

// The checks on a character's points, for the browser and the table alike. Refusals name a command's fields.

/** character.create: what is wrong with how the points are placed, if anything. */
export function checkChoices(type: TypeStats, choices: CreationChoices): Refusal[] {
  const { maxPools } = startingStats(type, choices);
  return [
    ...spending(totalOf(choices.points), CREATION_POINTS, "guided.points"),
    ...spending(totalOf(choices.edge), type.freeEdge, "guided.edge"),
    ...STATS.filter((stat) => maxPools[stat] < 1).map(
      (stat): Refusal => ({
        code: "too-small",
        field: `guided.extra.${stat}`,
        params: { limit: choices.extra[stat] + 1 - maxPools[stat] },
      }),
    ),
  ];
}

/** character.create: the same, and then each number of the sheet that is not what those choices come to. */
export function checkGuided(type: TypeStats, choices: CreationChoices, sheet: Sheet): Refusal[] {
  const due = startingStats(type, choices);
  const differs = (field: string, value: number, expected: number): Refusal[] =>
    value === expected ? [] : [{ code: "does-not-add-up", field: `sheet.${field}`, params: { expected } }];
  return [
    ...checkChoices(type, choices),
    ...(["tier", "effort", "cypherLimit"] as const).flatMap((field) => differs(field, sheet[field], due[field])),
    ...(["maxPools", "edge"] as const).flatMap((field) =>
      STATS.flatMap((stat) => differs(`${field}.${stat}`, sheet[field][stat], due[field][stat])),
    ),
  ];
}

/** What advancement can change on a sheet, besides XP and the points in its Pools. */
export type Growth = Partial<
  Pick<Sheet, "tier" | "advances" | "effort" | "maxPools" | "edge" | "skills" | "abilities">
>;

/** character.advance: what buying a step would make of a sheet, or why it cannot be bought. */
export function planStep(sheet: Sheet, step: Step): Growth | Refusal {
  if (sheet.track === "dead") return { code: "cannot-act", params: { name: sheet.name } };
  const open = stepsOpen(sheet);
  if (!open.includes(step.kind)) return { code: open.length === 0 ? "last-tier" : "step-taken", field: "step.kind" };
  if (sheet.xp < ADVANCE.xp) return { code: "needs-xp", params: { xp: ADVANCE.xp, left: sheet.xp } };
  const gained = gain(sheet, step);
  return "code" in gained ? gained : { ...gained, ...afterStep(sheet, step.kind) };
}

/** A benefit goes on the sheet as an ability. `field` is that of its name in the command. */
export function withBenefit(
  { abilities }: Sheet,
  { name, text, ability }: Omit<Extract<Step, { kind: "other" }>, "kind">,
  field: string,
): Growth | Refusal {
  if (findNamed(abilities, name)) return { code: "duplicate", field };
  return (
    full(abilities, field) ?? {
      abilities: [...abilities, { name, text, cost: 0, pool: "intellect", eases: 0, ...ability }],
    }
  );
}

function gain(sheet: Sheet, step: Step): Growth | Refusal {
  const capped = (field: string, limit: number): Refusal => ({ code: "over-maximum", field, params: { limit } });
  switch (step.kind) {
    case "pools": {
      const maxPools = perStat((stat) => sheet.maxPools[stat] + step.points[stat]);
      const [unspent] = spending(totalOf(step.points), ADVANCE.poolPoints, "step.points");
      const over = STATS.find((stat) => maxPools[stat] > LIMITS.pool);
      return unspent ?? (over ? capped(`step.points.${over}`, LIMITS.pool) : { maxPools });
    }
    case "edge":
      return sheet.edge[step.stat] < LIMITS.edge
        ? { edge: { ...sheet.edge, [step.stat]: sheet.edge[step.stat] + 1 } }
        : capped("step.stat", LIMITS.edge);
    case "effort":
      return sheet.effort < MAX_EFFORT ? { effort: sheet.effort + 1 } : capped("step.kind", MAX_EFFORT);
    case "skill":
      return train(sheet, step.name);
    case "other":
      return withBenefit(sheet, step, "step.name");
  }
}

function train({ skills }: Sheet, name: string): Growth | Refusal {
  const had = findNamed(skills, name);
  switch (had?.level) {
    case undefined:
      return full(skills, "step.name") ?? { skills: [...skills, { name, level: "trained" }] };
    case "inability":
      return { skills: skills.filter((skill) => skill !== had) };
    case "trained":
      return { skills: skills.map((skill) => (skill === had ? { ...had, level: "specialized" } : skill)) };
    case "specialized":
      return { code: "already-specialized", field: "step.name", params: { name: had.name } };
  }
}

function spending(spent: number, total: number, field: string): Refusal[] {
  return spent === total ? [] : [{ code: "wrong-points", field, params: { spent, total } }];
}

function full(list: readonly unknown[], field: string): Refusal | null {
  return list.length < LIMITS.listItems ? null : { code: "too-many", field, params: { limit: LIMITS.listItems } };
}
