import { expect } from "vitest";
import { Document } from "../../../contract/story/document.ts";
import { plainText } from "../../../referee/text/document.ts";
import { readStories } from "../read.ts";
import type { StoryFile } from "../story.ts";

/** Reads files that must not be refused, and holds each post to the contract. `posts` and `texts` are of all scenes. */
export async function read(files: readonly StoryFile[], timeZone = "Europe/Madrid") {
  const stories = await readStories(files, timeZone);
  if ("reason" in stories) throw new Error(JSON.stringify(stories));
  const posts = stories.scenes.flatMap((scene) => scene.posts);
  for (const { document } of posts) expect(Document.parse(document)).toEqual(document);
  return {
    ...stories,
    posts,
    texts: posts.map(({ document }) => plainText(document)),
    dates: posts.map(({ at }) => new Date(at).toISOString()),
    remarks: stories.skipped.map(({ reason, text }) => [reason, text]),
  };
}
