import type { Refusal } from "../../contract/common/refusals.ts";
import type { Document, Inline } from "../../contract/story/document.ts";
import { withLines } from "./document.ts";
import { piecesOf, searchable } from "./pieces.ts";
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
    const tags = [...searchable(inlines).matchAll(SPOILER_TAG)].map(({ 0: whole, 1: slash, index }) => ({
      from: index,
      to: index + whole.length,
      step: slash ? -1 : 1,
    }));
    return piecesOf(inlines, tags).flatMap(({ inline, span }, index, pieces) => {
      if (!span) return depth > 0 ? asSpoiler(inline) : inline;
      if (span !== pieces[index - 1]?.span) depth = Math.max(0, depth + span.step);
      return [];
    });
  });
}

function namesIn(list: string): string[] {
  return list
    .split(/[,;]| (?:y|e|and) /)
    .map((name) => name.replace(/^[\s"'“”]+|[\s"'“”]+$/g, ""))
    .filter(Boolean);
}

/** A document without its tags for secrets, and for each opening tag the names in it. */
export function withoutSecretTags(tagged: Document): { readonly document: Document; readonly named: string[][] } {
  // Whether a bracket is a tag may depend on one in another line, so they are found in the whole text.
  let text = "";
  withLines(tagged, (inlines) => {
    text += `${searchable(inlines)}\n`;
    return inlines;
  });
  const tags = secretTagsIn(text);
  let [end, next] = [0, 0];
  const document = withLines(tagged, (inlines) => {
    const [start, first] = [end, next];
    end += searchable(inlines).length + 1;
    while ((tags[next]?.from ?? end) < end) next++;
    const spans = tags.slice(first, next).map(({ from, to }) => ({ from: from - start, to: to - start }));
    return piecesOf(inlines, spans).flatMap(({ inline, span }) => (span ? [] : inline));
  });
  return { document, named: tags.flatMap(({ names }) => (names === null ? [] : [namesIn(names)])) };
}
