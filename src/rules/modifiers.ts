import type { RuleId } from "./ids.ts";
import type { SkillLevel } from "./stats.ts";

export const MODIFIER_KINDS = ["skill", "asset", "effort", "step", "bonus"] as const;
export type ModifierKind = (typeof MODIFIER_KINDS)[number];

/** One named influence on a roll. Its kind says which cap it falls under; a `step` has none. */
export interface Modifier {
  readonly rule: RuleId;
  readonly kind: ModifierKind;
  /** Steps added to the difficulty, so easing is negative. For a `bonus`, what is added to the die, so a penalty is negative. */
  readonly amount: number;
  /** What it comes from, in the table's own words: "Climbing", "Rope". */
  readonly source?: string;
  /** Which case of its rule it is, as a code: `cover`, `light`, `dazed`. */
  readonly detail?: string;
  /** A rule under which it does not count at all. */
  readonly suppressedBy?: RuleId;
}

export interface AppliedModifier extends Modifier {
  /** The part of `amount` that counted. */
  readonly applied: number;
  /** The rule that kept the rest from counting. */
  readonly limitedBy?: RuleId;
}

export interface Tally {
  readonly modifiers: readonly AppliedModifier[];
  /** The net change to the difficulty. */
  readonly steps: number;
  /** What stays on the die. */
  readonly bonus: number;
}

const SKILL_STEPS: Readonly<Record<SkillLevel, number>> = { inability: 1, untrained: 0, trained: -1, specialized: -2 };
const SKILL_CAP = 2;
const ASSET_CAP = 2;
const BONUS_PER_ASSET = 3;

/** task.skill */
export function skillModifier(level: SkillLevel, source?: string): Modifier {
  return { rule: "task.skill", kind: "skill", amount: SKILL_STEPS[level], ...(source === undefined ? {} : { source }) };
}

/** The one place that applies caps. What a cap cuts stays in the list, with the reason. */
export function tally(all: readonly Modifier[]): Tally {
  const claimed = all.filter(({ suppressedBy }) => !suppressedBy);
  const inabilities = total(claimed.filter(({ kind, amount }) => kind === "skill" && amount > 0));
  const assetRoom = Math.max(0, ASSET_CAP + total(claimed.filter(({ kind }) => kind === "asset")));
  const penalties = total(claimed.filter(({ kind, amount }) => kind === "bonus" && amount < 0));
  const bonuses = total(claimed.filter(({ kind }) => kind === "bonus"));
  const converted = Math.min(assetRoom, Math.floor(Math.max(0, bonuses) / BONUS_PER_ASSET));
  const bonus = Math.min(BONUS_PER_ASSET - 1, bonuses - converted * BONUS_PER_ASSET);

  // An inability cancels against training before the cap is reached, and so does a penalty against bonuses.
  const room = { skill: SKILL_CAP + inabilities, asset: ASSET_CAP, bonus: bonus - penalties };
  const take = (modifier: Modifier, cap: keyof typeof room, limitedBy: RuleId): AppliedModifier => {
    const size = Math.min(room[cap], Math.abs(modifier.amount));
    room[cap] -= size;
    const applied = cap === "bonus" ? size : 0 - size;
    return applied === modifier.amount ? { ...modifier, applied } : { ...modifier, applied, limitedBy };
  };

  const modifiers = all
    .filter(({ amount }) => amount !== 0)
    .map((modifier): AppliedModifier => {
      if (modifier.suppressedBy) return { ...modifier, applied: 0, limitedBy: modifier.suppressedBy };
      if (modifier.kind === "skill" && modifier.amount < 0) return take(modifier, "skill", "task.skill");
      if (modifier.kind === "asset") return take(modifier, "asset", "task.asset");
      if (modifier.kind === "bonus" && modifier.amount > 0) return take(modifier, "bonus", "roll.bonus-asset");
      return { ...modifier, applied: modifier.amount };
    });
  if (converted > 0)
    modifiers.push({ rule: "roll.bonus-asset", kind: "asset", amount: -converted, applied: -converted });

  const steps = modifiers.reduce((sum, { kind, applied }) => (kind === "bonus" ? sum : sum + applied), 0);
  return { modifiers, steps, bonus };
}

function total(modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { amount }) => sum + amount, 0);
}
