import type { Amount, Span } from "../../rules/index.ts";
import { fold } from "../text/fold.ts";
import { keysIn, numberIn, type Phrasebook, says } from "./phrasebook.ts";

/** No stock phrase is in a longer one. Since patterns meet one sentence at a time, this keeps reading linear. */
const LONGEST_SENTENCE = 500;
/** In brackets, which may have opened in an earlier sentence or close in a later one, or between dashes. */
const ASIDE = / ?\([^()]*(?:\)|$)|^[^()]*\)| ?\[[^[\]]*\]|(?: ?[–—]| -)(?=\p{L})[^–—]*?(?:[–—]|-(?!\p{L})|$)/gu;

/** All but `spell` are folded, as the tables are. */
export interface Sentence {
  readonly whole: string;
  /** Without its brackets, its opening words, its condition and its duration. */
  readonly main: string;
  /** The "if" or "while" that it opens with, unless that goes without saying. */
  readonly condition: string;
  /** The latest condition in the text so far, which "this attack" is still under. */
  readonly earlier: string;
  /** It opens with words such as "on a hit", so its `condition` is the earlier one. */
  readonly follows: boolean;
  readonly lasts: Span | undefined;
  /** It opens with its duration, which therefore holds for all of it. */
  readonly timed: boolean;
  /** Gives some of its words back their accents and capitals. */
  readonly spell: (words: string) => string;
}

export function sentencesOf(text: string, book: Phrasebook): Sentence[] {
  const written = text
    .replace(/\p{M}{3,}|[*_\uFEFF\u00AD]/gu, "")
    .replace(/[’‘]/g, "'")
    .replace(/[−‑]|–(?=\d)/g, "-")
    .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "))
    // A line of a printed page breaks in mid-sentence, and a heading may have lost its break.
    .replace(/\n(?=[\p{Ll}(])|(?<=\b\p{Ll}{1,4}|,)\n(?![^\n:]{1,12}:)/gu, " ")
    .split(
      /\n|(?<=[.!?]\)?) (?=[^\p{Ll}]|(?:enabler|action|capacitador|acci[oó]n)\b)|(?<=\.) (?=you|eres)| (?=(?:Effect|Efecto|Depletion|Agotamiento):)/u,
    )
    .map((sentence) => sentence.replace(/^[• ]+|^- |\.$/g, ""))
    .filter((sentence) => sentence !== "" && sentence.length <= LONGEST_SENTENCE);
  const sentences: Sentence[] = [];
  const stems = new Set<string>();
  for (const each of written) {
    const whole = fold(each);
    if (says(whole, book.words.heading)) continue;
    const before = sentences.at(-1);
    const sentence = {
      whole,
      spell: speller(each),
      ...parse(fold(each.replace(ASIDE, " ")), before ? stems : null, book),
    };
    // What builds on another ability holds only with it, to the end of the text.
    const under = sentence.follows || says(sentences[0]?.condition ?? "", book.words.depends);
    const earlier = sentence.condition || (before && !before.lasts ? before.earlier : "");
    sentences.push({ ...sentence, earlier, ...(under && { condition: earlier }) });
    if (sentence.lasts) for (const word of whole.split(" ")) stems.add(stem(word));
  }
  return sentences;
}

const stem = (word: string): string => word.slice(0, 6);
const tidy = (text: string): string => text.replace(/ +/g, " ").replace(/^[ ,]+| (?=,)|[ ,]+$/g, "");

function parse(
  plain: string,
  /** Of the words of earlier sentences that give a time. Null in the first, when nothing can be running yet. */
  stems: ReadonlySet<string> | null,
  book: Phrasebook,
): Omit<Sentence, "whole" | "spell" | "earlier"> {
  const { words } = book;
  const opened = tidy(plain.replace(words.opener, ""));
  const [duration] = opened.matchAll(words.duration);
  const untimed = tidy(tidy(opened.replace(words.duration, "")).replace(words.opener, ""));
  const rest = tidy(untimed.replace(words.follows, ""));
  const parts = {
    lasts: duration && spanOf(duration[0], book),
    timed: duration?.index === 0,
    follows: rest !== untimed,
  };
  if (!says(rest, words.condition)) return { ...parts, main: rest, condition: "" };
  const comma = rest.search(words.subject);
  const pause = rest.indexOf(",");
  const end = comma < 0 || says(rest.slice(0, pause), words.given) ? pause : comma;
  if (end < 0) return { ...parts, main: "", condition: rest };
  const condition = rest.slice(0, end);
  // "While invisible", after "invisible for a minute", only says that the effect is running.
  const [state = ""] = condition.match(words.while) ?? [];
  const running =
    stems && (state.includes(" ") || (state !== "" && stems.has(stem(condition.split(" ").at(-1) ?? ""))));
  return { ...parts, main: tidy(rest.slice(end)), condition: running || says(condition, words.given) ? "" : condition };
}

function spanOf(words: string, book: Phrasebook): Span | undefined {
  const [unit] = keysIn(words, book.units);
  if (unit === undefined || unit === "ended" || unit === "rest") return unit && { for: unit };
  // In "un máximo de diez minutos" the count is the last number.
  const count = numberIn(words.split(" ").reverse().join(" "), book) ?? 1;
  const perLevel = count === 1 ? "level" : `${count}*level`;
  const amount: Amount = says(words, book.words.level) ? perLevel : says(words, book.words.tier) ? "tier" : count;
  return { for: unit, amount };
}

function speller(sentence: string): Sentence["spell"] {
  const WORD = /[\p{L}\p{M}]+/gu;
  return (words) => {
    const written = (sentence.charAt(0).toLowerCase() + sentence.slice(1)).normalize().match(WORD) ?? [];
    // A word that is written both ways is taken in lower case, which sorts last.
    const spellings = new Map(written.sort().map((word) => [fold(word), word]));
    return words.replace(WORD, (word) => spellings.get(word) ?? word);
  };
}
