import type { Actor } from "./cast.ts";
import { documentOf, type Link } from "./prose.ts";
import type { StoryTexts } from "./texts.ts";

interface Codex {
  readonly links: readonly Link[];
  /** The part of the tower's page that the story goes on to reveal. */
  readonly heard: { readonly pageId: string; readonly partId: string };
}

/** Two places that everyone knows, one with two hidden parts, and a clue for `confidants` alone. */
export async function writeCodex(gm: Actor, { pages }: StoryTexts, confidants: string[]): Promise<Codex> {
  const links: Link[] = [];
  async function write(
    key: keyof typeof pages,
    kind: "place" | "clue",
    readers: "everyone" | string[],
  ): Promise<string> {
    const { name, mention, text } = pages[key];
    const { id } = await gm.does("create-page", { kind, name, readers, document: documentOf(text, links) });
    links.push({ id, mention });
    return id;
  }

  await write("flat", "place", "everyone");
  const pageId = await write("tower", "place", "everyone");
  const { id: partId } = await gm.does("add-part", { pageId, document: documentOf(pages.tower.heard) });
  await gm.does("add-part", { pageId, document: documentOf(pages.tower.secret) });
  await write("knot", "clue", confidants);
  return { links, heard: { pageId, partId } };
}
