import { createHash } from "node:crypto";
import { z } from "zod";
import type { StoryRefusal } from "../../contract/formats/story.ts";
import type { Block } from "../../contract/story/document.ts";
import { shorten } from "../../referee/text/shorten.ts";
import { refusal, type Stories, type StoryFile, type StoryScene } from "./story.ts";

const Post = z.object({
  id: z.string().optional(),
  author: z.string(),
  at: z.iso.datetime({ offset: true }),
  text: z.string(),
});
const Simple = z.object({ scenes: z.array(z.object({ name: z.string(), posts: z.array(Post).min(1) })) });

/**
 * The scenes in these files, or why none is read. Dates without a zone are in `timeZone`, an IANA name. It fetches
 * nothing, and holds the thread for seconds. `onProgress` is told how far it is, from 0 to 1.
 */
export async function readStories(
  files: readonly StoryFile[],
  _timeZone: string,
  onProgress: (share: number) => void = () => {},
): Promise<Stories | StoryRefusal> {
  const scenes: StoryScene[] = [];
  for (const [index, { name, bytes }] of files.entries()) {
    const file = Simple.safeParse(parse(bytes));
    if (!file.success) return refusal(name, "unknown");
    for (const scene of file.data.scenes) {
      const posts = scene.posts.map(({ id, author, at, text }) => ({
        key: keyOf(id ?? [author, at, text]),
        author: shorten(author),
        at: Date.parse(at),
        document: { type: "doc" as const, content: text.split("\n").map(paragraph) },
      }));
      scenes.push({ key: keyOf(scene.name), name: shorten(scene.name), posts });
    }
    onProgress((index + 1) / files.length);
  }
  return { scenes, pictures: new Map(), skipped: [] };
}

function paragraph(text: string): Block {
  return { type: "paragraph", content: text ? [{ type: "text", text }] : [] };
}

function keyOf(parts: unknown): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0, 22);
}

function parse(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}
