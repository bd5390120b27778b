import type { Document } from "../../contract/story/document.ts";
import type { StoryPost } from "../../formats/stories/story.ts";
import { pacer } from "../common/time.ts";
import type { Db } from "../db/tables.ts";
import { type Imported, importedIn } from "../store/imported.ts";
import type { Outline } from "./parts.ts";

/** Thrown when a part is missing: its import has lapsed, or another has taken its place. */
export class Swept extends Error {}

/** A story that has been read. Its parts are further pieces of its import, so that any process can go on with it. */
export interface Staged extends Outline {
  postsIn(part: number): Promise<StoryPost[]>;
  bytesOf(parts: readonly number[]): Promise<Buffer>;
}

/** `first` is the number of the piece that holds its first part. */
export async function openStaged(db: Db, importId: string, first: number): Promise<Staged> {
  const pace = pacer();
  async function read(part: number): Promise<Buffer> {
    await pace();
    const pieces = db.selectFrom("import_pieces").select("bytes").where("game_id", "=", importId);
    const piece = await pieces.where("number", "=", first + part).executeTakeFirst();
    if (!piece) throw new Swept();
    return piece.bytes;
  }
  return {
    ...(JSON.parse((await read(0)).toString()) as Outline),
    postsIn: async (part) => JSON.parse((await read(part)).toString()),
    async bytesOf(parts) {
      const pieces: Buffer[] = [];
      for (const part of parts) pieces.push(await read(part));
      return Buffer.concat(pieces);
    },
  };
}

/** What earlier imports have brought into a game, in order, by the keys of their scenes. */
export async function earlierImports(db: Db, gameId: string): Promise<Map<string, Imported[]>> {
  const scenes = new Map<string, Imported[]>();
  for (const post of await importedIn(db, gameId)) {
    const posts = scenes.get(post.sceneKey) ?? [];
    scenes.set(post.sceneKey, posts);
    posts.push(post);
  }
  return scenes;
}

/** Each picture takes the id that it is stored under. One that has none becomes its description, or its file's name. */
export function withPictures(
  document: Document,
  find: (key: string) => { readonly id: string } | { readonly file: string },
): Document {
  const content = document.content.map((block): Document["content"][number] => {
    if (block.type !== "picture") return block;
    const found = find(block.attrs.id);
    if ("id" in found) return { ...block, attrs: { ...block.attrs, id: found.id } };
    return { type: "paragraph", content: [{ type: "text", text: `[${block.attrs.alt || found.file}]` }] };
  });
  return { ...document, content };
}
