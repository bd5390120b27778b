import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { wordsOf } from "../../referee/text/fold.ts";
import { clipped } from "../store/words.ts";

/** A folded word of a search, which a text's word must begin with or, if it is `cut`, only hold. */
export interface Term {
  readonly letters: string;
  readonly cut: boolean;
}

/** So many words have likely been copied, and a selection can start in the middle of one. */
const PASTED = 4;

/** Each once, in the order in which they were written. */
export function termsOf(q: string): Term[] | Refusal {
  const words = [...new Set(wordsOf(q).map(clipped))];
  if (words.length > LIMITS.searchWords) return { code: "too-many", field: "q", params: { limit: LIMITS.searchWords } };
  return words.map((letters, place) => ({ letters, cut: place === 0 && words.length >= PASTED }));
}

/** What to look for in folded words that each follow a space. It is letters and digits alone, so `like` can take it too. */
export function needleOf({ letters, cut }: Term): string {
  return cut ? letters : ` ${letters}`;
}

export function spacedWords(text: string): string {
  return ["", ...wordsOf(text)].join(" ");
}
