import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import type { SelectQueryBuilder } from "kysely";
import { LIMITS, MEGABYTE } from "../../contract/common/limits.ts";
import { PICTURE_TOO_LARGE, type Refusal } from "../../contract/common/refusals.ts";
import type { PicturePurpose, Uploaded } from "../../contract/site/writing.ts";
import { picturesAhead } from "../../table/index.ts";
import { newId } from "../common/random.ts";
import { DAY } from "../common/time.ts";
import type { Db, Tables } from "../db/tables.ts";
import type { Services } from "../http/services.ts";
import { picturesOf } from "../store/picture-uses.ts";
import type { Seat } from "../store/seats.ts";
import { encodePicture } from "./encode.ts";

/** An upload waits for the converter in a private temporary file, so that any number of them take no memory. */
export async function receivePicture(upload: Readable, purpose: PicturePurpose): Promise<Buffer | Refusal> {
  const path = join(tmpdir(), `tirada-upload-${newId()}`);
  const writer = await open(path, "wx", 0o600);
  let reader: FileHandle | undefined;
  try {
    // With no name, the file goes when it is closed, even if the server is killed.
    reader = await open(path, "r").finally(() => unlink(path));
    return (await save(upload, writer)) ?? (await encodePicture(reader, purpose));
  } finally {
    await Promise.all([writer.close(), reader?.close()]);
  }
}

async function save(upload: Readable, file: FileHandle): Promise<Refusal | null> {
  try {
    let size = 0;
    // Destroying the request would leave no connection to refuse it on.
    for await (const chunk of upload.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > LIMITS.pictureBytes) return PICTURE_TOO_LARGE;
      await file.appendFile(chunk);
    }
    return null;
  } catch (error) {
    // A sender who hangs up is no fault of the server's; a full disk is.
    if (upload.readableAborted) return { code: "not-a-picture" };
    throw error;
  }
}

/** Each member has an allowance of their own, so that no player can use up the GM's. */
export function storePicture(
  { games, clock }: Services,
  seat: Seat,
  bytes: Buffer,
  room: number = LIMITS.pictureRoom,
): Promise<Uploaded | Refusal> {
  return games.writeAside<Uploaded | Refusal>(seat, async ({ db: tx, viewer }) => {
    const owner = { game_id: seat.gameId, member_id: viewer.member.id };
    const { taken } = await tx
      .selectFrom("pictures")
      .select(({ fn }) => fn.sum(fn("length", ["bytes"])).as("taken"))
      .where((where) => where.and(owner))
      .executeTakeFirstOrThrow();
    if (Number(taken) + bytes.length > room) return { code: "pictures-full", params: { megabytes: room / MEGABYTE } };
    const id = newId();
    await tx
      .insertInto("pictures")
      .values({ id, ...owner, created_at: clock(), bytes })
      .execute();
    return { id };
  });
}

/** The games with old pictures that no post shows. Some may be portraits, which only the game's state tells. */
export async function gamesWithUnusedPictures(db: Db, now: number): Promise<string[]> {
  const importing = db.selectFrom("imports").select("game_id");
  const rows = await oldUnposted(db, now).select("game_id").distinct().where("game_id", "not in", importing).execute();
  return rows.map((row) => row.game_id);
}

/** Drops the old pictures that no post, post that waits, earlier text, portrait, cover, page or draft shows. */
export async function dropUnusedPictures({ games, clock }: Services, gameId: string): Promise<void> {
  await games.write(gameId, async (tx, state) => {
    const portraits = picturesOf(state);
    const ahead = picturesAhead(state);
    const drafts = await tx
      .selectFrom("drafts")
      .select("body")
      .where("member_id", "in", Object.keys(state.members))
      .execute();
    for (const { id } of await oldUnposted(tx, clock()).select("id").where("game_id", "=", gameId).execute()) {
      if (portraits.includes(id) || ahead.includes(id) || drafts.some(({ body }) => body?.includes(id))) continue;
      await tx.deleteFrom("pictures").where("id", "=", id).execute();
    }
    return { answer: null, change: null };
  });
}

function oldUnposted(db: Db, now: number): SelectQueryBuilder<Tables, "pictures", object> {
  const uses = db.selectFrom("picture_uses").select("picture_id");
  return db
    .selectFrom("pictures")
    .where("created_at", "<=", now - LIMITS.unusedPictureDays * DAY)
    .where(({ not, exists, ref }) => not(exists(uses.where("picture_id", "=", ref("pictures.id")))));
}
