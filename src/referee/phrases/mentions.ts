import type { Recipient } from "../../rules/index.ts";
import { cut, type Deed, type Phrasebook, says } from "./phrasebook.ts";
import type { Sentence } from "./sentences.ts";

/** A stock phrase where it was found. */
export interface Mention {
  readonly deed: Deed;
  readonly sentence: Sentence;
  readonly phrase: string;
  /** All of the sentence's main part that comes before it. */
  readonly before: string;
  /** Its own clause, on either side of it, as far as the next phrase. */
  readonly head: string;
  readonly tail: string;
  /** All that comes between it and the sentence's end, if it is the last phrase there. */
  readonly after: string;
}

export function mentionsIn(sentence: Sentence, book: Phrasebook): Mention[] {
  const { main } = sentence;
  const found: { deed: Deed; from: number; to: number }[] = [];
  for (const deed of Object.keys(book.does) as Deed[])
    for (const { 0: phrase, index: from } of main.matchAll(book.does[deed])) {
      const to = from + phrase.length;
      if (found.every((other) => other.to <= from || to <= other.from)) found.push({ deed, from, to });
    }
  found.sort((one, other) => one.from - other.from);
  return found.map(({ deed, from, to }, at) => {
    const next = found[at + 1];
    const [tail, rest] = cut(main.slice(to, next?.from), book.words.clause);
    const head =
      main
        .slice(found[at - 1]?.to, from)
        .split(book.words.clause)
        .at(-1) ?? "";
    return {
      deed,
      sentence,
      phrase: main.slice(from, to),
      before: main.slice(0, from),
      after: next ? "" : main.slice(to),
      head: head.replace(/^[, ]+| $/g, ""),
      tail: (next && rest === "" ? beforeJoint(tail, book) : tail).replace(/^[, ]+|[, ]+$/g, ""),
    };
  });
}

/** What follows the last "and" or comma before another phrase is the start of that one. */
function beforeJoint(text: string, { words }: Phrasebook): string {
  const joint = [...text.matchAll(words.and)].at(-1)?.index ?? text.lastIndexOf(",");
  return joint < 0 ? text : text.slice(0, joint);
}

/** Whom the words just before a phrase are about, or null if it is someone on whom no effect can fall. */
export function recipientIn(before: string, item: boolean, { who }: Phrasebook): Recipient | null {
  const last = (pattern: RegExp): number => {
    const match = [...before.matchAll(pattern)].at(-1);
    return match ? match.index + match[0].length : -1;
  };
  if (says(before, who.friend)) return null;
  const [self, allies, target, other] = [last(who.self), last(who.allies), last(who.target), last(who.other)];
  const latest = Math.max(self, allies, target, other);
  if (latest === self && (item || last(who.third) <= self)) return "holder";
  // "They gain", or "a creature that can see you gains".
  if (latest === self) return self < 0 || target >= 0 ? "target" : null;
  return latest === allies ? "allies" : latest === target ? "target" : null;
}

/** The words that say whose some rolls are: "all of your Might tasks". */
export function opening(rolls: string): string {
  return rolls.split(" ", 6).join(" ");
}
