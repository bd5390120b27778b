import { LIMITS } from "../../../contract/common/limits.ts";
import type { NoticeField } from "../../../contract/formats/notices.ts";
import type { Effect, SkillLevel } from "../../../rules/index.ts";
import type { Fields } from "./fields.ts";

// An entry's roll button holds what its rolls start with: the only place where Foundry says what an ability does.

const PAID_EFFORT = ["effort1", "effort2", "effort3"];
const SKILL_STEPS: Readonly<Record<Exclude<SkillLevel, "untrained">, number>> = {
  inability: -1,
  trained: 1,
  specialized: 2,
};

export function rollButton(key: string): string[] {
  return [`settings.rollButton.${key}`, `rollButton.${key}`];
}

/** Says so if any of these is set, or any Effort that is paid for, which here is chosen at each roll. */
export function noteRollSettings(entry: Fields, ...keys: string[]): void {
  if ([...PAID_EFFORT, ...keys].some((key) => Number(entry.line(...rollButton(key))) !== 0)) entry.say("roll-settings");
}

/** fight.area: Foundry marks one only by the 2 damage that a level of Effort adds. */
export function marksArea(entry: Fields): boolean {
  return entry.line(...rollButton("damagePerLOE")) === "2";
}

export function buttonSkill(entry: Fields): Effect[] {
  const word = entry.word(...rollButton("skill"));
  return Object.entries(SKILL_STEPS).flatMap(([level, amount]) => (level === word ? { kind: "skill", amount } : []));
}

/** Its assets, steps, bonus and free Effort. `steps` are those that the entry gives by other means. */
export function buttonEffects(entry: Fields, steps = 0): Effect[] {
  const read = (field: NoticeField, key: string): number => entry.number(field, 0, ...rollButton(key));
  const sign = entry.word(...rollButton("stepModifier")) === "hindered" ? -1 : 1;
  const amounts = [
    ["ease", steps + sign * read("steps", "additionalSteps")],
    ["asset", read("effect", "assets")],
    ["bonus", read("effect", "bonus")],
    ["free-effort", read("effort", "freeEffort")],
  ] as const;
  // What cannot be an amount at all is said, and the schema brings the rest within their limits.
  return amounts.flatMap(([kind, amount]): Effect[] => {
    const fits = Math.abs(amount) <= LIMITS.steps;
    if (!fits) entry.say("value-left-out", "effect", { from: amount });
    return amount !== 0 && fits ? [{ kind, amount }] : [];
  });
}
