/** `NdM+K`: `count` dice of `sides` faces, plus a number that may be negative. */
export interface DiceExpression {
  readonly count: number;
  readonly sides: number;
  readonly plus: number;
}

export const DICE_LIMITS = { count: 50, sides: 1000, plus: 1000 } as const;

/** Reads `2d6+1` as people type it: any letter case, spaces, no count for one die, a typographic minus. */
export function parseDice(text: string): DiceExpression | null {
  const match = /^(\d+)?\s*d\s*(\d+)(?:\s*([-+−–])\s*(\d+))?$/i.exec(text.trim());
  if (!match) return null;
  const count = Number(match[1] ?? 1);
  const sides = Number(match[2]);
  const size = Number(match[4] ?? 0);
  if (count < 1 || count > DICE_LIMITS.count || sides < 2 || sides > DICE_LIMITS.sides) return null;
  if (size > DICE_LIMITS.plus) return null;
  return { count, sides, plus: match[3] === "+" ? size : 0 - size };
}

export function formatDice({ count, sides, plus }: DiceExpression): string {
  return `${count}d${sides}${plus > 0 ? "+" : ""}${plus || ""}`;
}
