import { fold } from "./fold.ts";

// How forums mark a secret inside a post, rightly typed or not: `[private=Oskil]`, `[/nota]`, `[pirvate Oskil]`.

export interface SecretTag {
  readonly from: number;
  readonly to: number;
  /** Whom an opening tag is for, as it was written; null for a closing one. */
  readonly names: string | null;
}

/** A bracket, its first word, and what follows up to the bracket that closes it, if one does. */
const BRACKET = /\[ ?(\/?) ?(\p{L}{2,12})(?!\p{L})([^[\]\n]{0,300})(\]?)/gu;

/** These start a tag whatever follows. */
const PRIVATE = ["private", "privado"];
/** These are also prose, as in `[susurro]` and `[Nota: vuelvo el lunes]`, so they need more of a tag's shape. */
const WHISPER = ["whisper", "susurro", "secret", "secreto"];
const OTHERS = ["note", "nota", "hide", "hidden", "oculto", "priv", "pm", "mp"];
const PROSE = ["primate", "privates"];

const TO = /^[ :]*(?:(?:to|for|para|a) )?@?/i;
const NAMES = /^(?:(?:\p{Lu}[\p{L}'’-]*|y|e|and|de|del)(?:[,; ]+|$))+$/u;

/** Whether two words differ by at most so many letters added, dropped, changed or swapped. */
function near(one: string, other: string, slips: number): boolean {
  if (one === other) return true;
  if (one[0] === other[0]) return near(one.slice(1), other.slice(1), slips);
  if (slips === 0) return false;
  const swapped = one[0] === other[1] && one[1] === other[0];
  const skips = [[1, 0], [0, 1], [1, 1], ...(swapped ? [[2, 2]] : [])];
  return skips.some(([left, right]) => near(one.slice(left), other.slice(right), slips - 1));
}

function resembles(word: string, words: readonly string[], slips: number): boolean {
  return words.some((meant) => Math.abs(word.length - meant.length) <= slips && near(word, meant, slips));
}

export function secretTagsIn(text: string): SecretTag[] {
  const brackets = [...text.matchAll(BRACKET)];
  const verdicts = new Map<string, { readonly marked: boolean; readonly always: boolean }>();
  const judge = (word: string): { readonly marked: boolean; readonly always: boolean } => {
    const verdict = verdicts.get(word) ?? {
      marked: OTHERS.includes(word) || resembles(word, PRIVATE, 2) || resembles(word, WHISPER, 1),
      always: !PROSE.includes(word) && resembles(word, PRIVATE, 1),
    };
    verdicts.set(word, verdict);
    return verdict;
  };
  const closed = new Set(brackets.filter(([, slash]) => slash).map(([, , word = ""]) => fold(word)));

  return brackets.flatMap(({ 0: whole, 1: slash, 2: written = "", 3: rest = "", 4: end, index: from }): SecretTag[] => {
    const word = fold(written);
    const { marked, always } = judge(word);
    if (!marked) return [];
    const tag = (names: string | null, length = whole.length): SecretTag[] => [{ from, to: from + length, names }];
    const head = whole.indexOf(written) + written.length;
    // What may be the secret itself is no part of the tag, which is taken out of a whisper.
    if (slash) return tag(null, end && rest.trim() === "" ? whole.length : head);
    if (/^ ?=/.test(rest)) return end ? tag(rest.replace("=", "")) : tag("", head + rest.indexOf("=") + 1);
    const bare = rest.trim() === "" && end !== "";
    const lead = TO.exec(rest)?.[0].length ?? 0;
    const [names = "", said] = rest.slice(lead).split(":");
    const named = NAMES.test(names) && (end !== "" || said !== undefined);
    const addressed = named && WHISPER.includes(word) && !rest.startsWith(":");
    if (!(always || closed.has(word) || addressed || (bare && word === "note"))) return [];
    if (bare) return tag("");
    if (!named) return tag("", head);
    return tag(names, said === undefined ? whole.length : head + lead + names.length + 1);
  });
}
