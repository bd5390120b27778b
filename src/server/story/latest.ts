import type { Excerpt, Latest } from "../../contract/site/away.ts";
import { isOpen } from "../../referee/options/scenes.ts";
import { ownWords } from "../../referee/text/document.ts";
import { canSeeScene } from "../../table/index.ts";
import { pacer } from "../common/time.ts";
import { readableEntries, viewEntries } from "../store/entries.ts";
import { BEFORE_ALL } from "../store/imported.ts";
import type { Look } from "../store/seats.ts";
import { firstUnread } from "./unread.ts";

const EXCERPT = 200;

/** Of the posts that the viewer may read in open scenes. Talk counts only while the story has none. */
export async function latestPost(look: Look): Promise<Excerpt | null> {
  const { state, viewer } = look;
  const scenes = Object.values(state.scenes).filter((scene) => isOpen(scene) && canSeeScene(state, viewer, scene.id));
  const pace = pacer();
  for (const talk of [false, true]) {
    let latest: Found | undefined;
    for (const { id } of scenes.filter(({ kind }) => (kind === "talk") === talk)) {
      latest = (await postFrom(look, id, (latest?.position ?? BEFORE_ALL) + 1, "desc")) ?? latest;
      await pace();
    }
    if (latest) return excerptOf(look, latest);
  }
  return null;
}

export async function latestOf(look: Look): Promise<Latest> {
  const post = await latestPost(look);
  const from = post && (await firstUnread(look, post.sceneId));
  const unread = post && from && (await postFrom(look, post.sceneId, from.position, "asc"));
  return { post, unread: unread ? await excerptOf(look, unread) : null };
}

interface Found {
  readonly id: string;
  readonly position: number;
}

/** The first or the last of a scene's posts from a position on. */
function postFrom(look: Look, sceneId: string, from: number, order: "asc" | "desc"): Promise<Found | undefined> {
  return readableEntries(look, sceneId)
    .select(["id", "position"])
    .where("position", ">=", from)
    .where("last_step", "is", null)
    .orderBy("position", order)
    .limit(1)
    .executeTakeFirst();
}

async function excerptOf(look: Look, found: Found): Promise<Excerpt | null> {
  const [entry] = await viewEntries(look, (where) => where("id", "=", found.id));
  if (entry?.kind !== "post") return null;
  const { id, sceneId, at, speaker, document } = entry;
  const words = ownWords(document);
  // By code points, so that no emoji is cut in two.
  const start = [...words.slice(0, 2 * EXCERPT)].slice(0, EXCERPT).join("");
  return { id, sceneId, at, speaker: speaker.name, text: start === words ? words : `${start.trimEnd()}…` };
}
