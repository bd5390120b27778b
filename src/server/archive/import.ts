import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import type { Account } from "../../contract/site/api.ts";
import type { ImportReport } from "../../contract/site/archive.ts";
import { type GameState, viewerOf } from "../../table/index.ts";
import { pacer } from "../common/time.ts";
import type { Db } from "../db/tables.ts";
import type { Services } from "../http/services.ts";
import { startLog } from "../store/log.ts";
import { visibleSceneIds } from "../store/readers.ts";
import { lockAccount } from "../store/seats.ts";
import { checkState, gmIdOf, TOO_INTRICATE } from "./check.ts";
import { type Line, readLines } from "./lines.ts";
import { damagedAt, tooIntricateAt } from "./records.ts";
import { Restore } from "./restore.ts";
import { abandonImports, inTurn, piecesOf, type Write, Writer } from "./staging.ts";
import { Survey } from "./survey.ts";

/** The part of the progress that the first reading stands for. */
const SURVEY_SHARE = 0.1;
/** Progress is reported in steps of this size, so the reports fit in the socket's buffer even if nobody reads them. */
const PROGRESS_STEP = 0.001;
/** Pictures are a third larger in the file than stored. */
const BASE_64 = 4 / 3;
const MARK_BYTES = 100;

interface Received {
  readonly gameId: string;
  readonly bytes: number;
}

type Reports<End> = AsyncGenerator<ImportReport, End>;

/** Makes a game of a file that has been received. If it stops before the end, nobody can reach what it wrote. */
export async function* runImport(services: Services, account: Account, file: Received): Reports<void> {
  const { db } = services;
  const writer = new Writer(services, account.id, file.gameId);
  try {
    const refusal = yield* inTurn(db, writer, () => makeGame(services, account, file, writer));
    yield refusal ?? { gameId: file.gameId };
  } finally {
    await abandonImports(db).where("game_id", "=", file.gameId).execute();
  }
}

async function* makeGame(
  services: Services,
  account: Account,
  file: Received,
  writer: Writer,
): Reports<Refusal | null> {
  const { db, clock, quota } = services;
  const { gameId, bytes } = file;
  const spare = BASE_64 * (await quota.spare());

  async function* readFile(
    [from, to]: readonly [number, number],
    read: (line: Line) => Promise<Refusal | null>,
  ): Reports<Refusal | null> {
    let told = Number.NEGATIVE_INFINITY;
    for await (const line of readLines(piecesOf(db, gameId), spare)) {
      if (isRefusal(line)) return line;
      const refusal = await read(line);
      if (refusal) return refusal;
      const progress = Math.min(to, from + (to - from) * (line.bytesRead / bytes));
      if (progress < told + PROGRESS_STEP) continue;
      told = progress;
      yield { progress };
    }
    if (told < to) yield { progress: to };
    return null;
  }

  const survey = new Survey();
  const unreadable = yield* readFile([0, SURVEY_SHARE], async (line) => survey.read(line) ?? writer.keepAlive());
  const outline = unreadable ?? survey.outline(gameId);
  if (isRefusal(outline)) return outline;
  const { line, at } = outline.game;
  const checked = await checkState(outline.game.state, outline.rename);
  if ("flaw" in checked) return checked === TOO_INTRICATE ? tooIntricateAt(line) : damagedAt(line, checked);

  const state = asImported(checked, account, at);
  const restore = new Restore(outline, state);
  return (
    (await writer.commit((tx) => startLog(tx, gameId, state).then(() => null))) ??
    (yield* readFile([SURVEY_SHARE, 1], async (line) => {
      const write = await restore.read(line);
      return write === null || isRefusal(write) ? write : writer.add(write, line.bytes);
    })) ??
    (await addSeats(writer, state, outline.lastPosition, restore.postedAt, clock())) ??
    writer.commit((tx) => seatImporter(tx, state, account, outline.lastPosition))
  );
}

/** Paused from the moment of the export, so each decision keeps the time that it had left. */
function asImported(state: GameState, account: Account, exportedAt: number): GameState {
  const gmId = gmIdOf(state);
  const members = Object.values(state.members).map((member) =>
    member.id === gmId ? { ...member, name: account.name } : { ...member, gone: true },
  );
  return {
    ...state,
    pausedAt: state.pausedAt ?? exportedAt,
    members: Object.fromEntries(members.map((member) => [member.id, member])),
  };
}

/** Adds each seat without an account. All that it can see starts as read, so nobody faces years of unread story. */
async function addSeats(
  writer: Writer,
  state: GameState,
  position: number,
  postedAt: ReadonlyMap<string, number>,
  now: number,
): Promise<Refusal | null> {
  const pace = pacer();
  for (const id of Object.keys(state.members)) {
    const known = visibleSceneIds(state, viewerOf(state, id));
    const write: Write = async (tx) => {
      await tx
        .insertInto("members")
        .values({ id, game_id: state.id, account_id: null, joined_at: now, posted_at: postedAt.get(id) ?? null })
        .execute();
      const marks = known.map((sceneId) => ({ member_id: id, scene_id: sceneId, position }));
      await tx.insertInto("read_marks").values(marks).execute();
    };
    const refusal = await writer.add(write, known.length * MARK_BYTES);
    if (refusal) return refusal;
    await pace();
  }
  return null;
}

/** The last step of an import: once an account has a seat, the game can be reached. */
async function seatImporter(tx: Db, state: GameState, account: Account, position: number): Promise<Refusal | null> {
  const gone = await lockAccount(tx, account.id);
  if (gone) return gone;
  await tx.updateTable("games").set({ last_position: position }).where("id", "=", state.id).execute();
  await tx.updateTable("members").set({ account_id: account.id }).where("id", "=", gmIdOf(state)).execute();
  await tx.updateTable("imports").set({ status: "done", expires_at: 0 }).where("game_id", "=", state.id).execute();
  return null;
}
