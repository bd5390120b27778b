import { RANGES, type Range } from "../../../rules/index.ts";

// Foundry has one free text for how far an attack goes and what it covers. All of these take folded text.

const NAMED: Readonly<Record<Range, RegExp>> = {
  immediate: /\b(immediate|inmediat[ao]|melee|cuerpo a cuerpo)\b/,
  short: /\b(short|cort[ao])\b/,
  long: /\b(long|larg[ao])\b/,
};
/** fight.range: where each one ends. */
const METRES: Readonly<Record<Range, number>> = { immediate: 3, short: 15, long: 30 };
const UNITS = [
  [/^(m|met)/, 1],
  [/^(f|pie|')/, 0.3],
  [/^y/, 0.9],
] as const;
const MEASURE =
  /(?<![\d.,])(\d{1,3}(?:[.,]\d{3}){1,3}|\d{1,9})([.,]\d{1,2})?[ -]?(km|miles?|millas?|m|meters?|metres?|metros?|feet|foot|ft|pies?|yards?|yardas?|')(?![a-z])/g;
const BREADTH = /\b(radius|radio|wide|ancho|diamet(er|ro))\b/;
const AREA =
  /\b(radius|radio (de \d|inmediat|cort|larg)|de radio|explosive weapon|arma explosiva|area attack|ataque de area)/;
const THROWN =
  /\b(throw(n|able|ing)?|lanza(r|rse|rl[ao]|ble|d[ao])|arroja(r|rse|rl[ao]|ble|d[ao]|diz[ao]))\b([^.;]{0,60})/;
const IN_PROSE =
  /\b(?:(?:very )?(?:immediate|short|long)[ -](?:range|distance)|(?:alcance|distancia) (?:muy )?(?:inmediat|cort|larg)[ao]|(?:cort|larg)[ao] (?:alcance|distancia))\b/;

export interface Reach {
  readonly range: Range;
  /** It is past long, which is the farthest that the rules have. */
  readonly shortened: boolean;
}

/** The farthest range that it names, or else the one that its measure falls in. The size of an area is no range. */
export function reachIn(words: string): Reach | null {
  const text = words
    .split(/[,;] /)
    .filter((part, index) => index === 0 || !BREADTH.test(part))
    .join(", ");
  const named = RANGES.findLast((range) => NAMED[range].test(text));
  if (named) return { range: named, shortened: named === "long" && /\b(very|muy)\b/.test(text) };
  const measures = [...text.matchAll(MEASURE)].map(([, whole = "", part = "", unit = ""]) => {
    const scale = /^(km|mil)/.test(unit) ? 1_000 : (UNITS.find(([pattern]) => pattern.test(unit))?.[1] ?? 1);
    return Number(whole.replace(/\D/g, "") + part.replace(",", ".")) * scale;
  });
  if (measures.length === 0) return null;
  const range = RANGES.find((each) => measures.every((metres) => metres <= METRES[each]));
  return { range: range ?? "long", shortened: !range };
}

/** In a description, where "long" may be said of a blade. */
export function reachInProse(words: string): Reach | null {
  return reachIn(IN_PROSE.exec(words)?.[0] ?? "");
}

/** How far it can be thrown, if it says so. */
export function throwIn(words: string): Range | null {
  const range = reachIn(THROWN.exec(words)?.at(-1) ?? "")?.range;
  return range && range !== "immediate" ? range : null;
}

export function namesArea(words: string): boolean {
  return AREA.test(words);
}
