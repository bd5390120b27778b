import type { Range, Stat, Weight } from "../../rules/index.ts";

/**
 * One language's stock phrases, as regular expressions over lower-case words without accents. `#` stands for a number,
 * `%` for a stat and `@` for an amount of points. Each is matched in whole words, and only within one short sentence.
 */
interface Table<Pattern> {
  /** Where one of these is found, the reader tries to make an effect of it. Of two that overlap, the earlier here wins. */
  readonly does: Record<Deed, Pattern>;
  readonly stats: Record<Stat, Pattern>;
  readonly ranges: Record<Range, Pattern>;
  readonly weights: Record<Weight, Pattern>;
  readonly units: Record<"rounds" | "minutes" | "hours" | "days" | "ended" | "rest", Pattern>;
  /** Whom a clause is about. `third` is the user of an item, but someone else in an ability, which says "you". */
  readonly who: Record<"self" | "allies" | "target" | "friend" | "other" | "third", Pattern>;
  /** A whole item of a list of rolls. `same` and `sameAttack` point back to something that was said before. */
  readonly rolls: Record<"any" | "same" | "sameAttack" | "attack" | "defence" | "initiative" | "stat", Pattern>;
  readonly words: Record<Word, Pattern>;
}

export type Deed =
  | "heal"
  | "recovery"
  | "lighten"
  | "armor"
  | "pool"
  | "edge"
  | "damage"
  | "attack"
  | "skill"
  | "asset"
  | "effort"
  | "eased"
  | "eases"
  | "condition"
  | "action"
  | "companion";

type Word =
  // Amounts and times.
  | "level"
  | "tier"
  | "twice"
  | "less"
  | "every"
  | "duration"
  | "someTime"
  | "next"
  | "eachRound"
  | "persists"
  | "daily"
  | "scaled"
  | "steps"
  | "figure"
  | "rider"
  // How a text and its sentences are built.
  | "heading"
  | "action"
  | "initiates"
  | "activated"
  | "opener"
  | "follows"
  | "condition"
  | "given"
  | "depends"
  | "also"
  | "while"
  | "subject"
  | "clause"
  | "unless"
  | "or"
  | "even"
  | "supposing"
  | "narrowing"
  | "lead"
  | "filler"
  | "and"
  | "taskWord"
  | "verb"
  | "roll"
  | "notRolls"
  | "gains"
  | "against"
  | "everything"
  | "vague"
  | "relative"
  // What stops a phrase from being taken at its word.
  | "aside"
  | "remark"
  | "table"
  | "row"
  | "example"
  | "pointsBack"
  | "several"
  | "unusual"
  | "statAttack"
  | "limited"
  | "proviso"
  | "restricts"
  | "forOthers"
  | "either"
  | "thatKind"
  | "otherwise"
  | "not"
  | "effort"
  | "choice"
  | "creates"
  | "divides"
  | "random"
  | "bystander"
  | "hazard"
  | "beyond"
  // The details of an effect.
  | "specialized"
  | "practised"
  | "stunned"
  | "strike"
  | "attack"
  | "fighting"
  | "defence"
  | "melee"
  | "ranged"
  | "area"
  | "miss"
  | "ignoresArmor"
  | "ambient"
  | "mental";

export interface Source extends Table<string> {
  readonly numbers: Readonly<Record<string, number>>;
  readonly points: string;
}

export interface Phrasebook extends Table<RegExp> {
  readonly numbers: Source["numbers"];
}

export function compile({ numbers, points, ...table }: Source): Phrasebook {
  const pattern = (source: string): RegExp =>
    new RegExp(
      `(?:(?<![a-z0-9])|(?![a-z0-9]))(?:${source})(?:(?![a-z0-9])|(?<![a-z0-9]))`
        .replaceAll("@", `(?:[-+]?(?:\\d?d\\d{1,2}(?: ?\\+ ?\\d)?|#)(?: ${points})?)`)
        .replaceAll("#", `(?:\\d{1,2}|${Object.keys(numbers).join("|")})`)
        .replaceAll("%", `(?:${Object.values(table.stats).join("|")})`),
      "g",
    );
  const each = <Key extends string>(sources: Record<Key, string>): Record<Key, RegExp> =>
    Object.fromEntries(Object.entries<string>(sources).map(([key, source]) => [key, pattern(source)])) as Record<
      Key,
      RegExp
    >;
  const { does, stats, ranges, weights, units, who, rolls, words } = table;
  return {
    numbers,
    does: each(does),
    stats: each(stats),
    ranges: each(ranges),
    weights: each(weights),
    units: each(units),
    who: each(who),
    rolls: each(rolls),
    words: each(words),
  };
}

export function says(text: string, pattern: RegExp): boolean {
  return text.search(pattern) >= 0;
}

/** The keys whose patterns a text has, in the table's order. */
export function keysIn<Key extends string>(text: string, patterns: Record<Key, RegExp>): Key[] {
  return (Object.keys(patterns) as Key[]).filter((key) => says(text, patterns[key]));
}

/** A text before the first match of a pattern, and from there on. */
export function cut(text: string, pattern: RegExp): [string, string] {
  const at = text.search(pattern);
  return at < 0 ? [text.trim(), ""] : [text.slice(0, at).trim(), text.slice(at).trim()];
}

/** A figure comes before a word, since "un +2" is two. */
export function numberIn(text: string, { numbers }: Phrasebook): number | undefined {
  const figure = /\d+/.exec(text)?.[0];
  if (figure) return Number(figure);
  const word = text.split(" ").find((each) => Object.hasOwn(numbers, each));
  return word ? numbers[word] : undefined;
}

/** What is not counted is one: "is eased", "an asset". */
export function count(text: string, book: Phrasebook): number {
  return numberIn(text, book) || 1;
}
