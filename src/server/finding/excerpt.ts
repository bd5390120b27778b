import type { Excerpt } from "../../contract/site/finding.ts";
import type { Document } from "../../contract/story/document.ts";
import { plainText, VEIL, withSpoilers } from "../../referee/text/document.ts";
import { wordsOf } from "../../referee/text/fold.ts";
import { needleOf, type Term } from "./terms.ts";

/** Stands for a spoiler in which something was found. */
const TELLING_VEIL = "▓▓▓";

/** A sentence, a table's cell or one of a card's texts. One that runs on is cut between words. */
const LINE = /[^\s·](?:(?![.!?…·]\s)[^\n\t]){0,300}[^\s·]{0,80}/gu;
/** For `split`, which then keeps each word and each veil as a part. */
const WORD = new RegExp(`([\\p{L}\\p{N}\\p{M}]+|${TELLING_VEIL})`, "u");

/** A snippet's length, in words and the gaps between them. */
const LEAD_IN = 16;
const SNIPPET_LENGTH = 64;
const LONGEST_PART = 80;

/** A document's text as a hit may show it. */
export function shownText(document: Document, terms: readonly Term[]): string {
  const isTelling = (hidden: string): boolean => wordsOf(hidden).some((word) => termFor(word, terms) >= 0);
  return plainText(withSpoilers(document, (hidden) => (isTelling(hidden) ? TELLING_VEIL : VEIL)));
}

/** The line of a text that matches best, or the first of those that do, and how well: 0 if none does at all. */
export function excerptOf(text: string, terms: readonly Term[]): { excerpt: Excerpt; score: number } {
  let best = { line: "", start: 0, score: -1 };
  for (const { 0: line, index: start } of text.matchAll(LINE)) {
    const score = scoreOf(line, terms);
    if (score > best.score) best = { line, start, score };
  }
  const { line, start, score } = best;
  const end = text.indexOf("\n", start);
  const before = text.slice(text.lastIndexOf("\n", start) + 1, start);
  const snippet = snippetOf(before, text.slice(start, end < 0 ? undefined : end), terms);
  return { excerpt: { line: line.trim(), snippet }, score: Math.max(0, score) };
}

/** Long terms count for more than short ones, and more again where they follow each other as they were written. */
function scoreOf(line: string, terms: readonly Term[]): number {
  const places = wordsOf(line).map((word) => termFor(word, terms));
  const inOrder = places.filter((place, at) => place > 0 && places[at - 1] === place - 1);
  const lengthOf = (found: number[]): number =>
    [...new Set(found)].reduce((sum, place) => sum + (terms[place]?.letters.length ?? 0), 0);
  return lengthOf(places) + lengthOf(inOrder) + (line.includes(TELLING_VEIL) ? 0.5 : 0);
}

/** The place of the longest term that a word answers to, or -1. Among many, an "a" or a "de" is meant as a whole word. */
function termFor(word: string, terms: readonly Term[]): number {
  const [spaced, many] = [` ${word}`, terms[0]?.cut];
  let [found, longest] = [-1, 0];
  for (const [place, term] of terms.entries()) {
    const { length } = term.letters;
    if (length <= longest || length > word.length) continue;
    if (many && length <= 2 ? word === term.letters : spaced.includes(needleOf(term)))
      [found, longest] = [place, length];
  }
  return found;
}

/** A paragraph around the first match in `rest`, as it was written. */
function snippetOf(before: string, rest: string, terms: readonly Term[]): Excerpt["snippet"] {
  const matches = (part: string): boolean =>
    part === TELLING_VEIL || wordsOf(part).some((word) => termFor(word, terms) >= 0);
  const [earlier, later] = [before.split(WORD), rest.split(WORD)];
  const parts = [...earlier, ...later];
  const lead = earlier.length + Math.max(0, later.findIndex(matches)) - LEAD_IN;
  const start = lead > 1 ? lead : 0;
  const snippet: Excerpt["snippet"] = [];
  for (const part of [
    start > 0 ? "…" : "",
    ...parts.slice(start, start + SNIPPET_LENGTH),
    parts.slice(start + SNIPPET_LENGTH).some(Boolean) ? "…" : "",
  ]) {
    const [last, matched] = [snippet.at(-1), matches(part)];
    const shown = [...part.slice(0, 2 * LONGEST_PART)].slice(0, LONGEST_PART).join("");
    if (last?.matched === matched) last.text += shown;
    else if (shown) snippet.push({ text: shown, matched });
  }
  return snippet;
}
