// character.advance

export const ADVANCE = { xp: 4, poolPoints: 4, stepsPerTier: 4 } as const;
export const MAX_TIER = 6;

/** `other` is the benefit that one of the four may be swapped for. */
export const ADVANCE_STEPS = ["pools", "edge", "effort", "skill", "other"] as const;
export type AdvanceStep = (typeof ADVANCE_STEPS)[number];

/** A tier, and the steps already bought in it. */
export interface Progress {
  readonly tier: number;
  readonly advances: Readonly<Record<AdvanceStep, boolean>>;
}

export const NO_ADVANCES: Progress["advances"] = {
  pools: false,
  edge: false,
  effort: false,
  skill: false,
  other: false,
};

export function stepsBought({ advances }: Pick<Progress, "advances">): AdvanceStep[] {
  return ADVANCE_STEPS.filter((step) => advances[step]);
}

/** The steps that can still be bought in this tier. Only the last tier runs out of them. */
export function stepsOpen(progress: Progress): AdvanceStep[] {
  if (stepsBought(progress).length >= ADVANCE.stepsPerTier) return [];
  return ADVANCE_STEPS.filter((step) => !progress.advances[step]);
}

/** After buying one of the open steps. The fourth reaches the next tier. */
export function afterStep({ tier, advances }: Progress, step: AdvanceStep): Progress {
  const bought = { tier, advances: { ...advances, [step]: true } };
  return stepsOpen(bought).length === 0 && tier < MAX_TIER ? { tier: tier + 1, advances: NO_ADVANCES } : bought;
}
