import { getSchema } from "@tiptap/core";
import type { Named } from "../../../../contract/common/primitives.ts";
import type { Document } from "../../../../contract/story/document.ts";
import { fold } from "../../../../referee/text/fold.ts";
import { secretTagsIn } from "../../../../referee/text/secret-tags.ts";
import type { PostDraft } from "./draft.ts";
import { POST_SCHEMA } from "./schema.ts";
import { withoutSecretTags } from "./tags.ts";

/** A draft with tags for secrets as a whisper without them: to those whom every tag names, or else to the GM alone. */
export function asWhisper({ document, note }: PostDraft, cast: readonly Named[]): Omit<PostDraft, "speaker"> {
  const { doc, named } = withoutSecretTags(getSchema(POST_SCHEMA).nodeFromJSON(document));
  const bareNote = secretTagsIn(note).reduceRight((rest, { from, to }) => rest.slice(0, from) + rest.slice(to), note);
  const isNamed = ({ name }: Named): boolean => named.every((names) => names.map(fold).includes(fold(name)));
  const audience = named.length > 0 && bareNote === note ? cast.filter(isNamed).map(({ id }) => id) : [];
  return { document: doc.toJSON() as Document, note: bareNote, audience };
}
