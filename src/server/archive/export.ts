import { setImmediate } from "node:timers/promises";
import type { Selectable } from "kysely";
import type { Document } from "../../contract/document.ts";
import { picturesIn } from "../../contract/references.ts";
import type { GameState } from "../../table/index.ts";
import { decodeEntry } from "../db/format.ts";
import type { Db, Tables } from "../db/tables.ts";
import { lookAt } from "../games/games.ts";
import type { Seat } from "../games/members.ts";
import { isRefusal } from "../http/answers.ts";
import type { Services } from "../services.ts";
import { EXPORT_VERSION, type ExportRecord } from "./records.ts";

const PAGE = 100;

type Row = Selectable<Tables["entries"]>;

/** A whole game as lines of JSON. If it fails on the way, the closing record is missing. */
export async function* exportLines(services: Services, seat: Seat): AsyncGenerator<string> {
  const line = (record: object): string => `${JSON.stringify(record)}\n`;
  yield line({ type: "tirada-game", version: EXPORT_VERSION });

  let records = 0;
  const pictureIds = new Set<string>();
  for await (const record of storyRecords(services, seat, pictureIds)) {
    records += 1;
    yield line(record);
  }
  for (const id of pictureIds) {
    const pictures = services.db.selectFrom("pictures").selectAll().where("game_id", "=", seat.gameId);
    const row = await pictures.where("id", "=", id).executeTakeFirst();
    if (!row) continue;
    records += 1;
    const webp = row.bytes.toString("base64");
    yield line({ type: "picture", id, memberId: row.member_id, at: row.created_at, webp } satisfies ExportRecord);
  }
  yield line({ type: "end", records } satisfies ExportRecord);
}

/**
 * Play goes on between pages. The last page is read together with the state and with every entry that was revised
 * since the first, so the file holds the game as it was at that one moment. Notes the pictures that it shows.
 */
async function* storyRecords(services: Services, seat: Seat, pictureIds: Set<string>): AsyncGenerator<object> {
  const { db, clock } = services;
  const game = db.selectFrom("games").select("version").where("id", "=", seat.gameId);
  const { version } = await game.executeTakeFirstOrThrow();

  for (let after = 0; ; await setImmediate()) {
    const { records, last, state } = await asGm(services, seat, async (tx, state) => {
      const entries = tx.selectFrom("entries").selectAll().where("game_id", "=", seat.gameId);
      const page = await entries.where("position", ">", after).orderBy("position").limit(PAGE).execute();
      const final = page.length < PAGE;
      const revised = final ? await entries.where("revised_in", ">", version).execute() : [];
      const rows = [...revised.filter(({ position }) => position <= after), ...page.filter(({ body }) => body)];
      return { records: await recordsOf(tx, rows, pictureIds), last: page.at(-1), state: final ? state : null };
    });
    yield* records;
    after = last?.position ?? after;
    if (!state) continue;

    for (const { portraitId } of [...Object.values(state.characters), ...Object.values(state.npcs)])
      if (portraitId) pictureIds.add(portraitId);
    yield { type: "game", at: clock(), state };
    return;
  }
}

/** Reads in one transaction, for as long as the seat is the GM's. */
async function asGm<Value extends object>(
  { games }: Services,
  seat: Seat,
  read: (tx: Db, state: GameState) => Promise<Value>,
): Promise<Value> {
  const value = await games.write<Value>(seat.gameId, async (tx, state) =>
    lookAt(tx, state, seat).viewer.gm ? { answer: await read(tx, state), change: null } : { code: "forbidden" },
  );
  if (isRefusal(value)) throw new Error("The chair changed hands during an export");
  return value;
}

async function recordsOf(tx: Db, rows: readonly Row[], pictureIds: Set<string>): Promise<object[]> {
  const shown = (document: Document): Document => {
    for (const id of picturesIn(document)) pictureIds.add(id);
    return document;
  };
  const records: object[] = [];
  for (const { id, format, body } of rows) {
    const entry = body === null ? null : decodeEntry(format, body);
    records.push(entry ? { type: "entry", entry } : { type: "deleted", id });
    if (entry?.kind !== "post") continue;
    shown(entry.document);
    if (entry.editedAt === null) continue;
    const versions = tx.selectFrom("post_versions").selectAll().where("entry_id", "=", id).orderBy("number");
    for (const { at, document, note } of await versions.execute())
      records.push({ type: "earlier", at, document: shown(JSON.parse(document) as Document), note });
  }
  return records;
}
