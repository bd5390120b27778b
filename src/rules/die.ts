export const D20 = 20;

export type SpecialEffect = "minor" | "major";

export function isD20(die: unknown): die is number {
  return typeof die === "number" && Number.isInteger(die) && die >= 1 && die <= D20;
}

/** roll.effect */
export function effectOf(die: number, impaired: boolean): SpecialEffect | null {
  if (impaired || die < 19) return null;
  return die === 19 ? "minor" : "major";
}

/** roll.damage */
export function extraDamage(die: number, impaired: boolean): number {
  if (die < 17) return 0;
  return impaired ? 1 : die - 16;
}
