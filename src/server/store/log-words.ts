import { sql } from "kysely";
import type { Document } from "../../contract/story/document.ts";
import type { Entry, GameState, Result, TableEvent } from "../../table/index.ts";
import { decode, FORMAT } from "../db/format.ts";
import type { Db } from "../db/tables.ts";

// The state holds the end of a post that waits for replies, and the whole of one that is written ahead. The log keeps
// those words only while the state does. A later event replaces or drops each text that is blanked, so a replay still
// ends in the same state.

interface Words {
  readonly id: string;
  document: Document;
  note: string;
}

const BLANK = { document: { type: "doc", content: [{ type: "paragraph" }] }, note: "" } as const;

export function wordsLogged(events: readonly TableEvent[]): Words[] {
  return events.flatMap((event): Words[] => {
    if (event.type === "post-ahead-saved") return [event.post];
    return event.type === "card-written" && event.card.kind === "post" ? [event.card] : [];
  });
}

function wordsHeld({ open, postsAhead = [] }: GameState): Words[] {
  return [...Object.values<Entry>(open).filter((entry) => entry.kind === "post"), ...postsAhead];
}

function keyOf({ id, document, note }: Words): string {
  return JSON.stringify([id, document, note]);
}

/** Blanks, in place, the texts that are not among these. Says whether there were any. */
function blankAllBut(kept: ReadonlySet<string>, texts: readonly Words[]): boolean {
  const stale = texts.filter((words) => !kept.has(keyOf(words)));
  for (const words of stale) Object.assign(words, BLANK);
  return stale.length > 0;
}

/** Erases the words that a change takes out of the state. Snapshots are large, so only a deletion rewrites them. */
export async function forgetWords(tx: Db, gameId: string, before: GameState, result: Result): Promise<void> {
  const { events, deleted, state } = result;
  const dropsAhead = events.some(({ type }) => type === "post-ahead-removed");
  const releases = events.some((event) => event.type === "card-released" && before.open[event.id]?.kind === "post");
  if (deleted.length === 0 && !dropsAhead && !releases && wordsLogged(events).length === 0) return;
  const kept = new Set(wordsHeld(state).map(keyOf));
  if (wordsHeld(before).some((words) => !kept.has(keyOf(words)))) await eraseFromLog(tx, gameId, kept);
  if (deleted.length > 0 || dropsAhead) await eraseFromSnapshots(tx, gameId, kept);
}

async function eraseFromLog(tx: Db, gameId: string, kept: ReadonlySet<string>): Promise<void> {
  const rows = await tx
    .selectFrom("game_log")
    .select(["version", "format", "events"])
    .where("game_id", "=", gameId)
    // SQLite uses a partial index only for a literal.
    .where("has_words", "=", sql.lit(1))
    .execute();
  for (const row of rows) {
    const events = decode<TableEvent[]>(row.format, row.events);
    const texts = wordsLogged(events);
    const left = texts.some((words) => kept.has(keyOf(words)));
    if (!blankAllBut(kept, texts)) continue;
    await tx
      .updateTable("game_log")
      .set({ events: JSON.stringify(events), has_words: Number(left) })
      .where("game_id", "=", gameId)
      .where("version", "=", row.version)
      .execute();
  }
}

async function eraseFromSnapshots(tx: Db, gameId: string, kept: ReadonlySet<string>): Promise<void> {
  await tx.deleteFrom("outlines").where("game_id", "=", gameId).execute();
  // The first format had no post in its state.
  const rows = await tx
    .selectFrom("snapshots")
    .select(["version", "state"])
    .where("game_id", "=", gameId)
    .where("format", "=", FORMAT)
    .execute();
  for (const row of rows) {
    const state = decode<GameState>(FORMAT, row.state);
    if (!blankAllBut(kept, wordsHeld(state))) continue;
    await tx
      .updateTable("snapshots")
      .set({ state: JSON.stringify(state) })
      .where("game_id", "=", gameId)
      .where("version", "=", row.version)
      .execute();
  }
}
