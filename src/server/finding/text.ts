import type { EntryView } from "../../contract/game/entries.ts";
import type { Hit } from "../../contract/site/finding.ts";
import { plainText } from "../../referee/text/document.ts";
import { wordsOf } from "../../referee/text/fold.ts";

/** The fields of a card, at any depth, that hold someone's words and not a code or an id. */
const WORDED = new Set([
  "title",
  "label",
  "name",
  "ability",
  "appearance",
  "teaser",
  "text",
  "effectText",
  "note",
  "reason",
  "trigger",
]);
/** A snippet's length, in words and the gaps between them. */
const LEAD_IN = 16;
const LENGTH = 64;
const LONGEST_PART = 80;

/** What can be searched for in an entry. Pass an onlooker's view, which holds only what all of its readers are shown. */
export function textOf(entry: EntryView): string {
  const texts = entry.kind === "post" ? [plainText(entry.document), entry.note] : wordedIn(entry);
  return [...new Set(texts)].filter(Boolean).join(" · ");
}

function wordedIn(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) =>
    typeof part === "string" && WORDED.has(key) ? [part] : wordedIn(part),
  );
}

/** The text around its first match, as it was written. */
export function snippetOf(text: string, terms: readonly string[]): Hit["snippet"] {
  const parts = text.split(/([\p{L}\p{N}\p{M}]+)/u);
  const matches = (part: string): boolean => wordsOf(part).some((word) => terms.some((term) => word.startsWith(term)));
  const start = Math.max(0, parts.findIndex(matches) - LEAD_IN);
  const snippet: Hit["snippet"] = [];
  for (const part of [
    start > 0 ? "…" : "",
    ...parts.slice(start, start + LENGTH),
    parts.length > start + LENGTH + 1 ? "…" : "",
  ]) {
    const [last, matched] = [snippet.at(-1), matches(part)];
    const shown = [...part.slice(0, 2 * LONGEST_PART)].slice(0, LONGEST_PART).join("");
    if (last?.matched === matched) last.text += shown;
    else if (shown) snippet.push({ text: shown, matched });
  }
  return snippet;
}
