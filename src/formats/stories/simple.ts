import { z } from "zod";
import { bodyOfSource, bodyOfText } from "./body.ts";
import { readIso } from "./dates.ts";
import { htmlOfMarkdown } from "./markdown.ts";
import { keyOf, type Reading, type SourcePost, type SourceScene, tidy } from "./source.ts";

// The JSON for any other source, which docs/story-files.md describes.

const SourceId = z
  .union([z.string(), z.number()])
  .transform((id) => tidy(String(id)))
  .nullish();
const Text = z.string().nullish();

/** `07/03/2024` could be either of two days, and whoever wrote the file can say which. */
const IsoDate = z
  .string()
  .transform(tidy)
  .refine((date) => readIso(date, "UTC") !== null);

const Fields = z.object({ id: SourceId, author: Text, at: IsoDate, text: Text, html: Text, markdown: Text });
const Post = Fields.loose().refine(({ text, html, markdown }) => typeof (html ?? markdown ?? text) === "string", {
  path: ["text"],
});

export const SimpleStory = z.object({
  scenes: z.array(
    z.object({ id: SourceId, name: z.string().transform(tidy).pipe(z.string().min(1)), posts: z.array(Post) }),
  ),
});

export function readSimple({ scenes }: z.infer<typeof SimpleStory>, reading: Reading): SourceScene[] {
  return scenes.map(({ id, name, posts }) => ({
    key: id ? keyOf("simple", "id", id) : keyOf("simple", name),
    name,
    posts: posts.map((post) => postOf(post, reading)),
  }));
}

function postOf(
  { id, author, at, text, html, markdown, ...others }: z.infer<typeof Post>,
  reading: Reading,
): SourcePost {
  const source = html || markdown || text || "";
  const { blocks, remarks } =
    html || markdown ? bodyOfSource(source, () => html || htmlOfMarkdown(source), reading) : bodyOfText(source);
  // A field of the writer's own, such as `to`, may be what makes the post a whisper.
  const outside = Object.entries(others).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  return {
    blocks,
    remarks: outside.length > 0 ? [...remarks, { reason: "outside-text", text: outside.join("\n") }] : remarks,
    file: reading.file,
    id: id || null,
    author: tidy(author ?? ""),
    date: at,
    words: tidy(source),
    when: readIso(at, reading.timeZone),
  };
}
