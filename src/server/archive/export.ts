import { type SelectQueryBuilder, sql } from "kysely";
import type { Document } from "../../contract/story/document.ts";
import { picturesIn } from "../../referee/text/document.ts";
import { partsIn, picturesAhead } from "../../table/index.ts";
import { pacer } from "../common/time.ts";
import { decodeEntry } from "../db/format.ts";
import type { Db, Tables } from "../db/tables.ts";
import type { Services } from "../http/services.ts";
import { BEFORE_ALL, type Origin, originsBetween } from "../store/imported.ts";
import { textsOf } from "../store/page-texts.ts";
import { picturesOf } from "../store/picture-uses.ts";
import type { Seat } from "../store/seats.ts";
import { EXPORT_VERSION, type ExportRecord } from "./records.ts";

/** A page ends at whichever comes first. */
const PAGE_ROWS = 100;
const PAGE_BYTES = 512 * 1024;

/** An entry, and how many earlier texts it had when it was read. */
type Row = Pick<Tables["entries"], "id" | "position" | "format" | "body"> & { readonly versions: number | null };

/** A whole game as lines of JSON. If it fails on the way, the closing record is missing. */
export async function* exportLines(services: Services, seat: Seat): AsyncGenerator<string> {
  const line = (record: object): string => `${JSON.stringify(record)}\n`;
  yield line({ type: "tirada-game", version: EXPORT_VERSION });

  let records = 0;
  const pace = pacer();
  const pictureIds = new Set<string>();
  for await (const record of storyRecords(services, seat, pictureIds)) {
    records += 1;
    yield line(record);
    await pace();
  }
  for (const id of pictureIds) {
    const pictures = services.db.selectFrom("pictures").selectAll().where("game_id", "=", seat.gameId);
    const row = await pictures.where("id", "=", id).executeTakeFirst();
    if (!row) continue;
    records += 1;
    const webp = row.bytes.toString("base64");
    yield line({ type: "picture", id, memberId: row.member_id, at: row.created_at, webp } satisfies ExportRecord);
    await pace();
  }
  yield line({ type: "end", records } satisfies ExportRecord);
}

/**
 * Play goes on between pages. The last page is read together with the state and with every entry and part that was
 * revised since the first, so the file holds the game as it was at that one moment. Notes the pictures that it shows.
 */
async function* storyRecords(services: Services, seat: Seat, pictureIds: Set<string>): AsyncGenerator<object> {
  const { db, clock, games } = services;
  const game = db.selectFrom("games").select("version").where("id", "=", seat.gameId);
  const { version } = await game.executeTakeFirstOrThrow();

  const sent = new Map(partsIn(await games.stateOf(seat.gameId)).map(({ id, savedAt }) => [id, savedAt]));
  for (const id of sent.keys()) yield* partRecords(await textsOf(db, seat.gameId, [id]));

  for (let after = BEFORE_ALL; ; ) {
    const { rows, origins, last, state, texts } = await games.writeAside(seat, async ({ db: tx, state, viewer }) => {
      if (!viewer.gm) throw new Error("The chair changed hands during an export");
      const { last, final } = await endOfPage(tx, seat.gameId, after);
      const entries = rowsOf(tx, seat.gameId);
      const page = await entries
        .where("position", ">", after)
        .where("position", "<=", last)
        .orderBy("position")
        .execute();
      // The literal is what lets the index be used.
      const since = entries.where("revised_in", ">", sql.lit(0)).where("revised_in", ">", version);
      const revised = final ? await since.execute() : [];
      const earlier = revised.filter(({ position }) => position <= after);
      const from = earlier.reduce((least, { position }) => Math.min(least, position), after);
      const origins = await originsBetween(tx, seat.gameId, from, last);
      const rows = [...earlier, ...page.filter(({ id, body }) => body || origins.has(id))];
      const rewritten = final ? partsIn(state).filter(({ id, savedAt }) => sent.get(id) !== savedAt) : [];
      const texts = await textsOf(
        tx,
        seat.gameId,
        rewritten.map(({ id }) => id),
      );
      return { rows, origins, last, texts, state: final ? state : null };
    });
    yield* partRecords(texts);
    for (const row of rows) yield* recordsOf(db, row, origins.get(row.id), pictureIds);
    after = last;
    if (!state) continue;

    for (const id of picturesOf(state)) pictureIds.add(id);
    for (const id of picturesAhead(state)) pictureIds.add(id);
    yield { type: "game", at: clock(), state };
    return;
  }
}

function partRecords(texts: ReadonlyMap<string, Document>): ExportRecord[] {
  return [...texts].map(([id, document]) => ({ type: "part", id, document }));
}

/** The last position of the page that follows `after`, and whether the story ends there. */
async function endOfPage(tx: Db, gameId: string, after: number): Promise<{ last: number; final: boolean }> {
  const rows = await tx
    .selectFrom("entries")
    .select(({ fn }) => ["position", fn<number | null>("octet_length", ["body"]).as("bytes")])
    .where("game_id", "=", gameId)
    .where("position", ">", after)
    .orderBy("position")
    .limit(PAGE_ROWS)
    .execute();
  let total = 0;
  for (const { position, bytes } of rows) {
    total += bytes ?? 0;
    if (total >= PAGE_BYTES) return { last: position, final: false };
  }
  return { last: rows.at(-1)?.position ?? after, final: rows.length < PAGE_ROWS };
}

function rowsOf(tx: Db, gameId: string): SelectQueryBuilder<Tables, "entries", Row> {
  return tx
    .selectFrom("entries")
    .select(({ selectFrom }) => [
      "id",
      "position",
      "format",
      "body",
      selectFrom("post_versions")
        .select(({ fn }) => fn.max("number").as("last"))
        .whereRef("entry_id", "=", "entries.id")
        .as("versions"),
    ])
    .where("game_id", "=", gameId);
}

/** An earlier text never changes, so each can be read later and alone: a post may have any number. */
async function* recordsOf(
  db: Db,
  { id, format, body, versions }: Row,
  origin: Origin | undefined,
  pictureIds: Set<string>,
): AsyncGenerator<object> {
  const shown = (document: Document): Document => {
    for (const id of picturesIn(document)) pictureIds.add(id);
    return document;
  };
  const entry = body === null ? null : decodeEntry(format, body);
  if (entry?.kind === "post") shown(entry.document);
  yield entry ? { type: "entry", entry, origin } : { type: "deleted", id, origin };
  for (let number = 1; number <= (versions ?? 0); number += 1) {
    const ofPost = db.selectFrom("post_versions").selectAll().where("entry_id", "=", id);
    const row = await ofPost.where("number", "=", number).executeTakeFirst();
    if (row)
      yield {
        type: "earlier",
        at: row.at,
        document: shown(JSON.parse(row.document) as Document),
        note: row.note,
        speaker: row.speaker ?? undefined,
      };
  }
}
