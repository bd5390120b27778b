import { RULE_IDS } from "./ids.ts";
import { MODIFIER_KINDS, type Modifier } from "./modifiers.ts";
import { SKILL_LEVELS, type SkillLevel } from "./stats.ts";

export interface HouseRules {
  /** cost.edge: take Edge from the sum of an action's costs, not from the largest. */
  readonly edgeOnTotal?: boolean;
  /** roll.damage: an attacker may take the effect of a 19 or 20 in place of the extra damage. */
  readonly attackEffects?: boolean;
}

export interface AttackInput {
  readonly damage?: number;
  /** Levels of Effort spent on damage. */
  readonly effort?: number;
  /** The foe's Armor. */
  readonly armor?: number;
  /** effect.apply: the points of a hit that Armor does not stop. */
  readonly piercing?: number;
  /** fight.area: Effort adds 2 damage a level, and then a miss deals at least 1. */
  readonly area?: boolean;
  /** fight.area: dealt even on a miss. */
  readonly minimum?: number;
  /** Under `attackEffects`, the attacker's choice on a 19 or 20. */
  readonly takeEffect?: boolean;
}

export interface TaskInput {
  readonly difficulty: number;
  readonly skill?: SkillLevel;
  readonly assets?: number;
  /** Added to the die; a penalty is negative. */
  readonly bonus?: number;
  /** Steps from circumstances. */
  readonly eased?: number;
  readonly hindered?: number;
  /** Further influences, each with its own name. They share the caps of the plain inputs above. */
  readonly modifiers?: readonly Modifier[];
  /** Levels of Effort spent on easing. */
  readonly effort?: number;
  /** The character's Effort score; 6 by default. */
  readonly effortLimit?: number;
  /** Points left in the task's Pool; enough by default. */
  readonly pool?: number;
  readonly edge?: number;
  readonly initialCost?: number;
  readonly abilityCost?: number;
  /** Extra cost of each level of Effort; pass it on Speed tasks. */
  readonly armorCost?: number;
  readonly impaired?: boolean;
  readonly retry?: boolean;
  /** Roll and charge even if routine or impossible, so that neither gives the difficulty away. */
  readonly sealed?: boolean;
  /** fight.ability: another PC's total, which takes the place of 3 × the difficulty. The die is always rolled. */
  readonly opposed?: number;
  readonly attack?: AttackInput;
  readonly houseRules?: HouseRules;
}

/** Far above anything in play, and low enough that every sum stays exact. */
export const MAX_NUMBER = 1_000_000;

type Check = (value: unknown) => boolean;
interface Checks {
  readonly [field: string]: Check | Checks;
}

const count: Check = (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= MAX_NUMBER;
const signed: Check = (value) => typeof value === "number" && count(Math.abs(value));
const flag: Check = (value) => typeof value === "boolean";
const oneOf =
  (values: readonly unknown[]): Check =>
  (value) =>
    values.includes(value);

function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isModifier(value: unknown): boolean {
  if (!isRecord(value) || typeof value.amount !== "number") return false;
  const { rule, kind, amount, source = "", detail = "", suppressedBy = rule } = value;
  // Effort has a price, so it can only come from the `effort` input.
  if (!oneOf(RULE_IDS)(rule) || !oneOf(MODIFIER_KINDS)(kind) || kind === "effort") return false;
  if (typeof source !== "string" || typeof detail !== "string" || !oneOf(RULE_IDS)(suppressedBy)) return false;
  return kind === "asset" ? count(-amount) : signed(amount);
}

const TASK_CHECKS: Readonly<Record<keyof TaskInput, Check | Checks>> = {
  difficulty: count,
  skill: oneOf(SKILL_LEVELS),
  assets: count,
  bonus: signed,
  eased: count,
  hindered: count,
  // Spreading fills the holes that `every` would skip.
  modifiers: (value) => Array.isArray(value) && [...value].every(isModifier),
  effort: count,
  effortLimit: count,
  pool: count,
  edge: count,
  initialCost: count,
  abilityCost: count,
  armorCost: count,
  impaired: flag,
  retry: flag,
  sealed: flag,
  opposed: count,
  attack: { damage: count, effort: count, armor: count, piercing: count, area: flag, minimum: count, takeEffect: flag },
  houseRules: { edgeOnTotal: flag, attackEffects: flag },
};

/** The path of the first field at fault. An unknown one is at fault too: to ignore a misspelling would give a wrong result. */
function faultIn(input: Readonly<Record<string, unknown>>, checks: Checks): string | null {
  for (const field in checks) {
    const [value, check] = [input[field], checks[field]];
    if (value === undefined || check === undefined) continue;
    if (typeof check === "function" ? !check(value) : !isRecord(value)) return field;
    const inner = typeof check !== "function" && isRecord(value) ? faultIn(value, check) : null;
    if (inner !== null) return `${field}.${inner}`;
  }
  return Object.keys(input).find((field) => !Object.hasOwn(checks, field) && input[field] !== undefined) ?? null;
}

/** Names what is wrong with input from a caller that the compiler never saw, or null if nothing is. */
export function invalidField(task: unknown): string | null {
  if (!isRecord(task) || task.difficulty === undefined) return "difficulty";
  return faultIn(task, TASK_CHECKS);
}
