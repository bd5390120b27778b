import type { Hit } from "../../contract/site/finding.ts";
import { wordsOf } from "../../referee/text/fold.ts";

/** A snippet's length, in words and the gaps between them. */
const LEAD_IN = 16;
const LENGTH = 64;
const LONGEST_PART = 80;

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
