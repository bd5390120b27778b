import type { CommandName } from "../../contract/game/commands.ts";
import { type GameState, nextDeadline, type Result } from "../../table/index.ts";
import { pacer } from "../common/time.ts";
import { FORMAT, replay, replayFrom } from "../db/format.ts";
import { inserter, prepared } from "../db/prepared.ts";
import type { Db, Tables } from "../db/tables.ts";
import { checkBounds, Outgrown } from "./bounds.ts";
import { storeEntries, writerOf } from "./filing.ts";
import { revokeLinks } from "./links.ts";
import { forgetWords, wordsLogged } from "./log-words.ts";
import { storeText } from "./page-texts.ts";
import { vacateSeats } from "./seats.ts";

/** Loading a game replays fewer rows of its log than this. */
export const SNAPSHOT_EVERY = 50;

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

const advance = prepared((tx, step: { gameId: string; expected: number; added: number; deadline: number | null }) =>
  tx
    .updateTable("games")
    .set((row) => ({
      version: row("version", "+", 1),
      last_position: row("last_position", "+", step.added),
      deadline: step.deadline,
    }))
    .where("id", "=", step.gameId)
    .where("version", "=", step.expected)
    .returning("last_position"),
);
const insertLog = inserter("game_log");

/** Throws, undoing the transaction, unless the game is still at the expected version. That also claims its deadline. */
export async function append(
  tx: Db,
  gameId: string,
  before: Versioned,
  change: Change,
  now: number,
): Promise<Versioned> {
  const { cause, memberId, result } = change;
  const expected = before.version;
  const version = expected + 1;
  const [game] = await advance(tx, {
    gameId,
    expected,
    added: result.added.length,
    deadline: nextDeadline(result.state),
  });
  if (!game) throw new Error(`The game is no longer at version ${expected}`);
  const refusal = checkBounds(before.state, change, game.last_position);
  if (refusal) throw new Outgrown(refusal);

  const events = JSON.stringify(result.events);
  const row = { game_id: gameId, version, format: FORMAT, at: now, member_id: memberId, cause, events };
  await insertLog(tx, { ...row, has_words: Number(wordsLogged(result.events).length > 0) });
  await forgetWords(tx, gameId, before.state, result);
  await storeEntries(tx, gameId, result, game.last_position - result.added.length + 1);
  for (const text of result.texts ?? []) await storeText(tx, gameId, text);
  if (memberId !== null && result.added.some((entry) => writerOf(entry) === memberId))
    await tx.updateTable("members").set({ posted_at: now }).where("id", "=", memberId).execute();
  const pace = pacer();
  for (const { id } of [...result.changed, ...result.deleted])
    await tx
      .updateTable("entries")
      .set({ revised_in: version })
      .where("game_id", "=", gameId)
      .where("id", "=", id)
      .execute()
      .then(pace);
  await vacateSeats(tx, gameId, result.events);
  // A GM's invitations end with her time in the chair, and the labels that she gave them were for her alone.
  if (cause === "hand-chair") await revokeLinks(tx, "invitation", gameId, { label: "" });

  const next = { version, state: result.state };
  if (version % SNAPSHOT_EVERY === 0) await saveSnapshot(tx, gameId, next);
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
