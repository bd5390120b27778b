import type { CommandName } from "../../contract/game/commands.ts";
import { type GameState, nextDeadline, type Result } from "../../table/index.ts";
import { FORMAT, replay, replayFrom } from "../db/format.ts";
import { inserter, prepared, preparedWrite } from "../db/prepared.ts";
import type { Db, Tables } from "../db/tables.ts";
import { checkBounds, Outgrown, weightOfState } from "./bounds.ts";
import { storeEntries, writerOf } from "./filing.ts";
import { revokeLinks } from "./links.ts";
import { forgetWords, wordsLogged } from "./log-words.ts";
import { storeText } from "./page-texts.ts";
import { vacateSeats } from "./seats.ts";

/** Loading a game replays fewer rows of its log than this. */
export const SNAPSHOT_EVERY = 50;
/** A state of more bytes than this costs more to write than that many rows do, so it waits for more of them. */
const HEAVY = { bytes: 200_000, snapshotEvery: 4 * SNAPSHOT_EVERY };

const LATEST = Number.MAX_SAFE_INTEGER;

export interface Versioned {
  readonly version: number;
  readonly state: GameState;
}

/** One step of a game, and what caused it. */
export interface Change {
  readonly cause: CommandName | "join" | "deadline" | "outage" | "disband" | "move-in";
  readonly memberId: string | null;
  /** The request's key, by which its sender knows it in the stream. */
  readonly key: string | null;
  readonly result: Result;
}

export async function startLog(tx: Db, gameId: string, state: GameState): Promise<void> {
  await tx.insertInto("games").values({ id: gameId, version: 0, last_position: 0, deadline: null }).execute();
  await saveSnapshot(tx, gameId, { version: 0, state });
}

const readLog = prepared((db, { gameId, after, upTo }: { gameId: string; after: number; upTo: number }) =>
  db
    .selectFrom("game_log")
    .select(["version", "format", "events"])
    .where("game_id", "=", gameId)
    .where("version", ">", after)
    .where("version", "<=", upTo)
    .orderBy("version"),
);

/** Replays the log from a cached state, or else from the latest snapshot. Another process may have added to it. */
export async function load(db: Db, gameId: string, known: Versioned | undefined, upTo = LATEST): Promise<Versioned> {
  const from = known ?? (await latestSnapshot(db, gameId, upTo));
  const rows = await readLog(db, { gameId, after: from.version, upTo });
  const state = "format" in from ? replayFrom(from, rows) : replay(from.state, rows);
  return { version: rows.at(-1)?.version ?? from.version, state };
}

export const readHead = prepared((tx, { gameId }: { gameId: string }) =>
  tx.selectFrom("games").select(["version", "last_position"]).where("id", "=", gameId),
);
const advance = preparedWrite(
  (tx, { id, ...head }: Pick<Tables["games"], "id" | "version" | "last_position" | "deadline">) =>
    tx.updateTable("games").set(head).where("id", "=", id),
);
const insertLog = inserter("game_log");
const notePosting = preparedWrite((tx, { memberId, now }: { memberId: string; now: number }) =>
  tx.updateTable("members").set({ posted_at: now }).where("id", "=", memberId),
);

/** The game must be locked. Throws, undoing the transaction, unless it is still at the expected version. */
export async function append(
  tx: Db,
  gameId: string,
  before: Versioned,
  change: Change,
  now: number,
): Promise<Versioned> {
  const { cause, memberId, result } = change;
  const [head] = await readHead(tx, { gameId });
  if (head?.version !== before.version) throw new Error(`The game is no longer at version ${before.version}`);
  const [version, entries] = [head.version + 1, head.last_position + result.added.length];
  const events = JSON.stringify(result.events);
  const refusal = checkBounds(before.state, change, entries, Buffer.byteLength(events));
  if (refusal) throw new Outgrown(refusal);

  await advance(tx, { id: gameId, version, last_position: entries, deadline: nextDeadline(result.state) });
  const row = { game_id: gameId, version, format: FORMAT, at: now, member_id: memberId, cause, events };
  await insertLog(tx, { ...row, has_words: Number(wordsLogged(result.events).length > 0) });
  await forgetWords(tx, gameId, before.state, result);
  await storeEntries(tx, gameId, result, head.last_position + 1, version);
  for (const text of result.texts ?? []) await storeText(tx, gameId, text);
  if (memberId !== null && result.added.some((entry) => writerOf(entry) === memberId))
    await notePosting(tx, { memberId, now });
  await vacateSeats(tx, gameId, result.events);
  // A GM's invitations end with her time in the chair, and the labels that she gave them were for her alone.
  if (cause === "hand-chair") await revokeLinks(tx, "invitation", gameId, { label: "" });

  const next = { version, state: result.state };
  const every = weightOfState(next.state).bytes > HEAVY.bytes ? HEAVY.snapshotEvery : SNAPSHOT_EVERY;
  if (version % every === 0) await saveSnapshot(tx, gameId, next);
  return next;
}

/** Keeps the latest, and version 0, from which the whole log can be replayed. */
async function saveSnapshot(tx: Db, gameId: string, { version, state }: Versioned): Promise<void> {
  await tx.deleteFrom("snapshots").where("game_id", "=", gameId).where("version", ">", 0).execute();
  await tx
    .insertInto("snapshots")
    .values({ game_id: gameId, version, format: FORMAT, state: JSON.stringify(state) })
    .execute();
}

function latestSnapshot(db: Db, gameId: string, upTo: number): Promise<Tables["snapshots"]> {
  return db
    .selectFrom("snapshots")
    .selectAll()
    .where("game_id", "=", gameId)
    .where("version", "<=", upTo)
    .orderBy("version", "desc")
    .limit(1)
    .executeTakeFirstOrThrow();
}
