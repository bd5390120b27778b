import type { Modifier } from "./modifiers.ts";
import { SKILL_LEVELS, type SkillLevel } from "./stats.ts";

export interface Helper {
  readonly skill: SkillLevel;
  readonly name?: string;
}

/** team.gang-up */
export const GANG_SIZE = 3;
export const GANG_UP: Modifier = { rule: "team.gang-up", kind: "bonus", amount: 1 };

/** team.complement */
export const COMPLEMENT: Modifier = { rule: "team.complement", kind: "bonus", amount: 2 };

/** task.skill: what some skills come to together. */
export function combinedSkill(levels: readonly SkillLevel[]): SkillLevel {
  const sum = levels.reduce((total, level) => total + rank(level), 0);
  return SKILL_LEVELS[Math.max(0, sum + 1)] ?? "specialized";
}

export function isSkilled(level: SkillLevel): boolean {
  return rank(level) > 0;
}

/** team.help: one better helper eases a step, outside the caps; each other gives +1; an inability is no help. */
export function helpModifiers(actor: SkillLevel, helpers: readonly Helper[]): Modifier[] {
  const able = helpers.filter(({ skill }) => skill !== "inability");
  const better = able.find(({ skill }) => isSkilled(skill) && rank(skill) > rank(actor));
  return able.map((helper) => ({
    rule: "team.help",
    ...(helper === better ? { kind: "step", amount: -1 } : { kind: "bonus", amount: 1 }),
    ...(helper.name === undefined ? {} : { source: helper.name }),
  }));
}

function rank(level: SkillLevel): number {
  return SKILL_LEVELS.indexOf(level) - 1;
}
