import { setTimeout } from "node:timers/promises";
import type { UpdateQueryBuilder, UpdateResult } from "kysely";
import { MEGABYTE, PIECE_BYTES } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Created } from "../../contract/site/api.ts";
import { newId } from "../common/random.ts";
import { MINUTE, SECOND } from "../common/time.ts";
import type { Db, Tables } from "../db/tables.ts";
import { exclusively, transact } from "../db/transactions.ts";
import type { Services } from "../http/services.ts";
import { ENTRY_COPIES } from "../store/quota.ts";
import { checkRoomForGame } from "../store/seats.ts";

// An import is a row that stays alive while its work goes on. Its game has no account in it until the last transaction, so
// nobody can reach it; if the row lapses first, for whatever reason, discard.ts removes all that was written.

const LAPSES_AFTER = 15 * MINUTE;

type Import = Tables["imports"];
type Update = UpdateQueryBuilder<Tables, "imports", "imports", UpdateResult>;

export async function startImport(services: Services, accountId: string, bytes: number): Promise<Created | Refusal> {
  const { db, quota } = services;
  if (bytes === 0) return { code: "not-an-export" };
  // The file is kept until the game that it holds is whole.
  const most = (await quota.spare()) / 2;
  if (bytes > most) return { code: "export-too-large", params: { megabytes: Math.floor(most / MEGABYTE) } };
  return (await checkRoomForGame(db, accountId)) ?? { gameId: await stageImport(services, accountId, bytes) };
}

/** Returns its id. An account has one import at a time, which bounds the storage that it can take. */
export async function stageImport({ db, clock }: Services, accountId: string, bytes: number): Promise<string> {
  const gameId = newId();
  await exclusively(db, async (tx) => {
    await abandonImports(tx).where("account_id", "=", accountId).execute();
    await tx
      .insertInto("imports")
      .values({
        game_id: gameId,
        account_id: accountId,
        bytes,
        status: "receiving",
        expires_at: clock() + LAPSES_AFTER,
      })
      .execute();
  });
  return gameId;
}

export function abandonImports(db: Db): Update {
  return db.updateTable("imports").set({ status: "abandoned", expires_at: 0 }).where("status", "<>", "done");
}

/** An import, with the owner and the status that it is expected to have. */
type Stage = Pick<Import, "game_id" | "account_id" | "status">;

/** Undefined unless it is at `stage`. */
export function extendImport(
  tx: Db,
  stage: Stage,
  now: number,
  status = stage.status,
): Promise<Pick<Import, "bytes"> | undefined> {
  return tx
    .updateTable("imports")
    .set({ status, expires_at: now + LAPSES_AFTER })
    .where((where) => where.and(stage))
    .returning("bytes")
    .executeTakeFirst();
}

/** Runs `work` in a transaction that extends the import's life and sets its `status`. Refuses unless it is at `stage`. */
export function advanceImport<Value>(
  { db, clock }: Services,
  stage: Stage,
  work: (tx: Db, bytes: number) => Promise<Value>,
  status = stage.status,
): Promise<Value | Refusal> {
  return transact(db, async (tx) => {
    const row = await extendImport(tx, stage, clock(), status);
    return row ? work(tx, row.bytes) : { code: "not-found" };
  });
}

export function receivePiece(
  services: Services,
  accountId: string,
  { gameId, number }: { readonly gameId: string; readonly number: number },
  piece: Buffer,
): Promise<Created | Refusal> {
  const stage = { game_id: gameId, account_id: accountId, status: "receiving" } as const;
  return advanceImport<Created | Refusal>(services, stage, async (tx, bytes) => {
    const expected = Math.min(PIECE_BYTES, bytes - number * PIECE_BYTES);
    if (expected <= 0 || piece.length !== expected) return { code: "invalid-input" };
    await tx
      .insertInto("import_pieces")
      .values({ game_id: gameId, number, bytes: piece })
      .onConflict((conflict) => conflict.columns(["game_id", "number"]).doUpdateSet({ bytes: piece }))
      .execute();
    return { gameId };
  });
}

/** The file, up to the first piece that never came. */
export async function* piecesOf(db: Db, gameId: string, first = 0): AsyncGenerator<Buffer> {
  const pieces = db.selectFrom("import_pieces").select("bytes").where("game_id", "=", gameId);
  for (let number = first; ; number += 1) {
    const piece = await pieces.where("number", "=", number).executeTakeFirst();
    if (!piece) return;
    yield piece.bytes;
  }
}

/** A write that is ready to run. Whatever is slow or can be refused is done first, so that its transaction is short. */
export type Write = (tx: Db) => Promise<unknown>;

const WRITES_AT_ONCE = 50;
const BYTES_AT_ONCE = 128 * 1024;

/** Stores an import in short transactions, until it is abandoned or the site is full. */
export class Writer {
  readonly #services: Services;
  readonly #stage: Stage;
  #writes: Write[] = [];
  #bytes = 0;
  #committedAt: number;

  constructor(services: Services, accountId: string, gameId: string) {
    this.#services = services;
    this.#stage = { game_id: gameId, account_id: accountId, status: "reading" };
    this.#committedAt = services.clock();
  }

  async add(write: Write, bytes: number): Promise<Refusal | null> {
    this.#writes.push(write);
    this.#bytes += bytes;
    return this.#writes.length < WRITES_AT_ONCE && this.#bytes < BYTES_AT_ONCE ? null : this.commit();
  }

  /** For long work that writes nothing. */
  async keepAlive(): Promise<Refusal | null> {
    return this.#services.clock() - this.#committedAt < MINUTE ? null : this.commit();
  }

  /** Stores what is waiting, and then does `last` in the same transaction. */
  async commit(last?: (tx: Db) => Promise<Refusal | null>): Promise<Refusal | null> {
    const { quota, clock } = this.#services;
    const [writes, bytes] = [this.#writes, this.#bytes];
    [this.#writes, this.#bytes, this.#committedAt] = [[], 0, clock()];
    return (
      (await quota.take("growth", ENTRY_COPIES * bytes)) ??
      advanceImport(this.#services, this.#stage, async (tx) => {
        for (const write of writes) await write(tx);
        return last?.(tx) ?? null;
      })
    );
  }
}

/** The sites whose process is reading a file. */
const busy = new WeakSet<Db>();

/** A process reads one import at a time, which bounds the memory that they take. The others are kept alive meanwhile. */
export async function* inTurn<Report, End>(
  db: Db,
  writer: Writer,
  read: () => AsyncGenerator<Report, End>,
): AsyncGenerator<Report | { progress: number }, End | Refusal> {
  while (busy.has(db)) {
    const refusal = await writer.commit();
    if (refusal) return refusal;
    yield { progress: 0 };
    await setTimeout(SECOND);
  }
  try {
    busy.add(db);
    return yield* read();
  } finally {
    busy.delete(db);
  }
}
