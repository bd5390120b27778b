import { type DiceExpression, formatDice, parseDice } from "./notation.ts";

/** A whole number, or a sum written as `1d6+2`, `level`, `2*level+1` or `tier`. */
export type Amount = number | string;

/** An amount, read: at most one handful of dice, so many times the source's level and the holder's tier, and a number. */
export interface Formula {
  readonly dice: Omit<DiceExpression, "plus"> | null;
  readonly level: number;
  readonly tier: number;
  readonly plus: number;
}

/** What an amount is worked out from. */
export interface Scale {
  readonly level: number;
  readonly tier: number;
}

const TERM = /^(?:(\d{1,3})|(?:(\d{1,3})[*×x]?)?(level|nivel|tier|rango)(?:[*×x](\d{1,3}))?)$/;
const MOST_TERMS = 4;

/** Reads an amount as people type it, in English or Spanish: any letter case, spaces, `×`, a typographic minus. */
export function parseAmount(amount: Amount): Formula | null {
  const formula = { dice: null as Formula["dice"], level: 0, tier: 0, plus: 0 };
  if (typeof amount === "number") return Number.isInteger(amount) ? { ...formula, plus: amount } : null;
  const text = amount.trim().toLowerCase().replace(/[−–]/g, "-");
  const terms = text.split(/(?=[-+])/);
  if (terms.length > MOST_TERMS || /\d\s+\d/.test(text)) return null;
  for (const signed of terms) {
    const sign = signed.startsWith("-") ? -1 : 1;
    const term = signed.replace(/^[-+]|\s/g, "");
    const dice = parseDice(term);
    const [matched, number, before, word, after] = TERM.exec(term) ?? [];
    if (dice && sign > 0 && !formula.dice) formula.dice = { count: dice.count, sides: dice.sides };
    else if (!matched) return null;
    else if (number) formula.plus += sign * Number(number);
    else
      formula[word === "tier" || word === "rango" ? "tier" : "level"] +=
        sign * Number(before ?? 1) * Number(after ?? 1);
  }
  return formula;
}

/** The one way in which an amount is stored: a number if it is one. */
export function formatAmount({ dice, level, tier, plus }: Formula): Amount {
  if (!dice && !level && !tier) return plus;
  const times = (count: number, word: string): string =>
    count ? `${count < 0 ? "-" : "+"}${Math.abs(count) === 1 ? "" : `${Math.abs(count)}*`}${word}` : "";
  const rest = `${times(level, "level")}${times(tier, "tier")}${plus > 0 ? "+" : ""}${plus || ""}`;
  return dice ? `${formatDice({ ...dice, plus: 0 })}${rest}` : rest.replace(/^\+/, "");
}

/** effect.apply: what an amount comes to. `faces` are those of its dice, if it has any. Throws if it is no amount. */
export function amountOf(amount: Amount, { level, tier }: Scale, faces: readonly number[] = []): number {
  const formula = parseAmount(amount);
  if (!formula) throw new RangeError(`Not an amount: ${amount}`);
  return faces.reduce((sum, face) => sum + face, formula.level * level + formula.tier * tier + formula.plus);
}

/** An amount with the level and the tier worked in: a number, unless it has dice. Throws if it is no amount. */
export function scaleAmount(amount: Amount, scale: Scale): Amount {
  const plus = amountOf(amount, scale);
  return formatAmount({ dice: parseAmount(amount)?.dice ?? null, level: 0, tier: 0, plus });
}

/** What an amount comes to on average, rounded down. */
export function meanOf(amount: Amount, scale: Scale = { level: 0, tier: 0 }): number {
  const { count = 0, sides = 0 } = parseAmount(amount)?.dice ?? {};
  return amountOf(amount, scale) + Math.floor((count * (sides + 1)) / 2);
}
