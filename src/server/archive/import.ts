import type { Account } from "../../contract/api.ts";
import type { ImportReport } from "../../contract/archive.ts";
import type { Refusal } from "../../contract/refusals.ts";
import { canSeeScene, type GameState, viewerOf } from "../../table/index.ts";
import type { Db } from "../db/tables.ts";
import { startLog } from "../games/log.ts";
import { isRefusal } from "../http/answers.ts";
import type { Services } from "../services.ts";
import { checkState, gmOf } from "./check.ts";
import { type Line, readLines } from "./lines.ts";
import { damagedAt } from "./records.ts";
import { Restore, type Write } from "./restore.ts";
import { abandoning, advanceImport, piecesOf } from "./staging.ts";
import { Survey } from "./survey.ts";

/** The part of the progress that the first reading stands for. */
const SURVEY_SHARE = 0.1;

/** Makes a game of a file that has been received. Unless it runs to its end, it leaves nothing to be seen. */
export async function* runImport(
  services: Services,
  account: Account,
  { gameId, bytes }: { readonly gameId: string; readonly bytes: number },
): AsyncGenerator<ImportReport> {
  const { db, clock } = services;
  const standing = { game_id: gameId, account_id: account.id, status: "reading" } as const;
  const commit = (writes: readonly Write[], status: "reading" | "done" = "reading"): Promise<Refusal | null> =>
    advanceImport(services, standing, (tx) => writeAll(tx, writes), status);

  async function* readFile(
    [from, to]: readonly [number, number],
    read: (lines: readonly Line[]) => Promise<Refusal | null>,
  ): AsyncGenerator<ImportReport, Refusal | null> {
    for await (const batch of readLines(piecesOf(db, gameId))) {
      if (isRefusal(batch)) return batch;
      const refusal = await read(batch.lines);
      if (refusal) return refusal;
      yield { progress: Math.min(to, from + (to - from) * (batch.bytesRead / bytes)) };
    }
    return null;
  }

  async function* run(): AsyncGenerator<ImportReport, Refusal | null> {
    const survey = new Survey();
    const unreadable = yield* readFile([0, SURVEY_SHARE], async (lines) => survey.read(lines));
    const outline = unreadable ?? survey.outline(gameId);
    if (isRefusal(outline)) return outline;
    const checked = checkState(outline.read("state", outline.game.state));
    if ("flaw" in checked) return damagedAt(outline.game.line, checked);

    const state = arriving(checked, account, outline.game.at);
    const restore = new Restore(outline, state);
    const refusal =
      (await commit([(tx) => startLog(tx, gameId, state)])) ??
      (yield* readFile([SURVEY_SHARE, 1], async (lines) => {
        const writes = await restore.read(lines);
        return isRefusal(writes) ? writes : writes.length > 0 ? commit(writes) : null;
      }));
    return refusal ?? commit([(tx) => open(tx, state, account, outline.entries.size, clock())], "done");
  }

  try {
    yield (yield* run()) ?? { gameId };
  } finally {
    await abandoning(db).where("game_id", "=", gameId).execute();
  }
}

async function writeAll(tx: Db, writes: readonly Write[]): Promise<null> {
  for (const write of writes) await write(tx);
  return null;
}

/** Paused from the moment of the export, so each decision keeps the time that it had left. */
function arriving(state: GameState, account: Account, exportedAt: number): GameState {
  const gmId = gmOf(state);
  const members = Object.values(state.members).map((member) =>
    member.id === gmId ? { ...member, name: account.name } : { ...member, gone: true },
  );
  return {
    ...state,
    pausedAt: state.pausedAt ?? exportedAt,
    members: Object.fromEntries(members.map((member) => [member.id, member])),
  };
}

/** Seats the importer. Nobody is made to read years of story again: all that they can see starts as read. */
async function open(tx: Db, state: GameState, account: Account, position: number, now: number): Promise<void> {
  const { id: gameId, logId, scenes, members } = state;
  await tx.updateTable("games").set({ last_position: position }).where("id", "=", gameId).execute();
  await tx.updateTable("imports").set({ expires_at: 0 }).where("game_id", "=", gameId).execute();
  for (const { id, gone } of Object.values(members)) {
    const seat = { id, game_id: gameId, account_id: gone ? null : account.id, joined_at: now };
    await tx.insertInto("members").values(seat).execute();
    const viewer = viewerOf(state, id);
    const known = [logId, ...Object.keys(scenes)].filter((sceneId) => canSeeScene(state, viewer, sceneId));
    const marks = known.map((sceneId) => ({ member_id: id, scene_id: sceneId, position }));
    await tx.insertInto("read_marks").values(marks).execute();
  }
}
