import type { Refusal } from "../../contract/common/refusals.ts";
import type { Document, Inline } from "../../contract/story/document.ts";
import { withLines } from "./document.ts";
import { secretTagsIn } from "./secret-tags.ts";

// Nothing typed is markup, so a forum's tag would publish the very words that it was meant to hide.

/** With its usual slips. `[Spoiler: no]` is prose. */
const SPOILER_TAG = /\[ ?([/\\]?) ?e?sp(?:oil|oli|oyl|ol|il)ers? ?(?:=[^[\]\n]{0,300})?\]/gi;

export function hasSpoilerTag(text: string): boolean {
  return text.search(SPOILER_TAG) >= 0;
}

export function checkTags(text: string, field: string): Refusal | null {
  if (secretTagsIn(text).length > 0) return { code: "secret-tag", field };
  return hasSpoilerTag(text) ? { code: "spoiler-tag", field } : null;
}

function asSpoiler(inline: Inline): Inline {
  if (inline.type === "hardBreak" || inline.marks?.some(({ type }) => type === "spoiler")) return inline;
  return { ...inline, marks: [{ type: "spoiler" }, ...(inline.marks ?? [])] } as Inline;
}

/** The document with spoilers in place of their tags. One that is never closed runs to the end. */
export function withTagsAsSpoilers(document: Document): Document {
  let depth = 0;
  return withLines(document, (inlines) => {
    // Formatting may start or end inside a tag, so the line is read whole.
    const texts = inlines.map((inline) => (inline.type === "text" ? inline.text : "\n"));
    const tags = [...texts.join("").matchAll(SPOILER_TAG)].reverse();
    const kept: Inline[] = [];
    let [at, end] = [0, 0];
    for (const [index, inline] of inlines.entries()) {
      const start = end;
      end += texts[index]?.length ?? 0;
      while (at < end) {
        const tag = tags.at(-1);
        if (tag?.index === at) {
          depth = Math.max(0, depth + (tag[1] ? -1 : 1));
          at += tag[0].length;
          tags.pop();
        } else {
          const to = Math.min(end, tag?.index ?? end);
          const piece =
            inline.type === "text" ? { ...inline, text: inline.text.slice(at - start, to - start) } : inline;
          kept.push(depth > 0 ? asSpoiler(piece) : piece);
          at = to;
        }
      }
    }
    return kept;
  });
}
