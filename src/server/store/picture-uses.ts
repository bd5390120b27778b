import { picturesIn } from "../../referee/text/document.ts";
import {
  canSeeScene,
  type Entry,
  type GameState,
  picturesAhead,
  picturesOn,
  seesOnPage,
  seesPortrait,
} from "../../table/index.ts";
import type { Db } from "../db/tables.ts";
import { keysOf, readsColumn } from "./readers.ts";
import type { Look } from "./seats.ts";

/** A picture that an edit took out stays in the post's history, for whoever holds its voice and the GM. */
export async function reindexPictures(tx: Db, entry: Entry): Promise<void> {
  if (entry.kind !== "post") return;
  const { kind, id, companionOf = null } = entry.speaker;
  const holderId = kind === "character" ? id : kind === "member" ? entry.authorId : companionOf;
  const former = JSON.stringify(keysOf({ ...entry, audience: holderId === null || entry.imported ? [] : [holderId] }));
  await tx.updateTable("picture_uses").set({ audience: former }).where("entry_id", "=", entry.id).execute();
  await indexPictures(tx, entry);
}

/** Notes who may see a post's pictures. */
export async function indexPictures(tx: Db, entry: Entry): Promise<void> {
  if (entry.kind !== "post") return;
  const audience = JSON.stringify(keysOf(entry));
  for (const id of picturesIn(entry.document)) {
    await tx
      .insertInto("picture_uses")
      .values({ picture_id: id, entry_id: entry.id, scene_id: entry.sceneId, audience })
      .onConflict((conflict) => conflict.columns(["entry_id", "picture_id"]).doUpdateSet({ audience }))
      .execute();
  }
}

/** The portraits, the cover and those of the codex. */
export function picturesOf({ characters, npcs, pages, front }: GameState): string[] {
  const portraits = [...Object.values(characters), ...Object.values(npcs)].map(({ portraitId }) => portraitId);
  return [...portraits, front?.coverId, ...Object.values(pages).flatMap(picturesOn)].flatMap((id) => id ?? []);
}

/** Its uploader can, and so can whoever sees a post, a character, an NPC, a cover or a page that shows it. */
export async function canSeePicture({ db, gameId, state, viewer }: Look, id: string): Promise<boolean> {
  const picture = await db
    .selectFrom("pictures")
    .select("member_id")
    .where("id", "=", id)
    .where("game_id", "=", gameId)
    .executeTakeFirst();
  if (!picture) return false;
  if (picture.member_id === viewer.member.id || seesPortrait(state, viewer, id)) return true;
  if (viewer.gm && picturesAhead(state).includes(id)) return true;
  const places = await db
    .selectFrom("picture_uses")
    .select(["scene_id", "audience"])
    .distinct()
    .where("picture_id", "=", id)
    .execute();
  return (
    places.some((place) => canSeeScene(state, viewer, place.scene_id) && readsColumn(viewer, place.audience)) ||
    seesOnPage(state, viewer, id)
  );
}
