import type { Codex, PageText, PageView } from "../../contract/codex/page.ts";
import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Document } from "../../contract/story/document.ts";
import { withKnownLinks } from "../../referee/text/page-links.ts";
import { canSeeScene, type PageHead, viewPage, viewPages } from "../../table/index.ts";
import { textsOf } from "../store/page-texts.ts";
import { readsColumn } from "../store/readers.ts";
import type { Look } from "../store/seats.ts";

type Appearance = PageView["appearsIn"]["scenes"][number];

const BLANK: Document = { type: "doc", content: [] };

export async function pageFor(look: Look, pageId: string): Promise<PageView | Refusal> {
  const head = viewPage(look.state, look.viewer, pageId);
  if (!head) return { code: "not-found" };
  const appearsIn = { scenes: await scenesWith(look, pageId), pages: await pagesLinkingTo(look, pageId) };
  return { ...(await withTexts(look, head)), appearsIn };
}

/** Ends at a page of the timeline's weight, so that a large codex holds up nothing. */
export async function codexAfter(look: Look, after: string | undefined): Promise<Codex | Refusal> {
  const all = viewPages(look.state, look.viewer);
  const first = all.findIndex(({ id }) => id === after) + 1;
  if (after !== undefined && first === 0) return { code: "not-found" };
  const pages: PageText[] = [];
  let bytes = 0;
  for (const head of all.slice(first)) {
    if (bytes >= LIMITS.pageBytes) return { pages, next: pages.at(-1)?.id ?? null };
    pages.push(await withTexts(look, head));
    bytes += JSON.stringify(pages.at(-1)).length;
  }
  return { pages, next: null };
}

async function withTexts({ db, gameId, viewer }: Look, head: PageHead): Promise<PageText> {
  const texts = await textsOf(
    db,
    gameId,
    head.parts.map(({ id }) => id),
  );
  const parts = head.parts.map((part) => ({
    ...part,
    document: withKnownLinks(texts.get(part.id) ?? BLANK, viewer.knowsPage),
  }));
  return { ...head, parts };
}

/** In the order in which it first appeared in them. */
async function scenesWith({ db, gameId, state, viewer }: Look, pageId: string): Promise<Appearance[]> {
  const posts = await db
    .selectFrom("page_posts")
    .innerJoin("entries", "entries.id", "page_posts.entry_id")
    .select(["id", "scene_id", "audience", "position"])
    .where("page_posts.game_id", "=", gameId)
    .where("page_id", "=", pageId)
    .execute();
  const scenes = new Map<string, Appearance>();
  // Sorted here, or the database might walk the whole story for the sake of its order.
  for (const { id, scene_id: sceneId, audience } of posts.sort((a, b) => a.position - b.position)) {
    if (!canSeeScene(state, viewer, sceneId) || !readsColumn(viewer, audience)) continue;
    const { entryId = id, count = 0 } = scenes.get(sceneId) ?? {};
    scenes.set(sceneId, { sceneId, entryId, count: count + 1 });
  }
  return [...scenes.values()];
}

async function pagesLinkingTo({ db, gameId, state, viewer }: Look, pageId: string): Promise<PageHead[]> {
  const links = db.selectFrom("page_links").select("part_id").where("game_id", "=", gameId);
  const partIds = new Set((await links.where("page_id", "=", pageId).execute()).map((row) => row.part_id));
  if (partIds.size === 0) return [];
  return viewPages(state, viewer).filter(
    ({ id, parts }) => id !== pageId && parts.some((part) => partIds.has(part.id)),
  );
}
