import type { UpdateQueryBuilder, UpdateResult } from "kysely";
import { MEGABYTE, PIECE_BYTES } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Created } from "../../contract/site/api.ts";
import { newId } from "../common/random.ts";
import { MINUTE } from "../common/time.ts";
import type { Db, Tables } from "../db/tables.ts";
import { exclusively, transact } from "../db/transactions.ts";
import type { Services } from "../http/services.ts";
import { checkRoomForGame } from "../store/seats.ts";

// An import is a row that stays alive while its work goes on. Its game has no account in it until the last transaction, so
// nobody can reach it; if the row lapses first, for whatever reason, discard.ts removes all that was written.

const LAPSES_AFTER = 15 * MINUTE;

type Import = Tables["imports"];
type Update = UpdateQueryBuilder<Tables, "imports", "imports", UpdateResult>;

/** An account has one at a time, which bounds the room that it can take. */
export async function startImport(
  { db, clock, room }: Services,
  accountId: string,
  bytes: number,
): Promise<Created | Refusal> {
  if (bytes === 0) return { code: "not-an-export" };
  // The file is kept until the game that it holds is whole.
  const most = (await room.spare()) / 2;
  if (bytes > most) return { code: "export-too-large", params: { megabytes: Math.floor(most / MEGABYTE) } };
  const full = await checkRoomForGame(db, accountId);
  if (full) return full;
  const gameId = newId();
  await exclusively(db, async (tx) => {
    await abandoning(tx).where("account_id", "=", accountId).execute();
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
  return { gameId };
}

export function abandoning(db: Db): Update {
  return db.updateTable("imports").set({ status: "abandoned", expires_at: 0 }).where("status", "<>", "done");
}

/** Whose an import must be, and where it must stand. */
type Standing = Pick<Import, "game_id" | "account_id" | "status">;

/** Work in a transaction that keeps the import alive, and may move it on. It is not found once abandoned. */
export function advanceImport<Value>(
  { db, clock }: Services,
  standing: Standing,
  work: (tx: Db, bytes: number) => Promise<Value>,
  status = standing.status,
): Promise<Value | Refusal> {
  return transact(db, async (tx) => {
    const row = await tx
      .updateTable("imports")
      .set({ status, expires_at: clock() + LAPSES_AFTER })
      .where((where) => where.and(standing))
      .returning("bytes")
      .executeTakeFirst();
    return row ? work(tx, row.bytes) : { code: "not-found" };
  });
}

export function receivePiece(
  services: Services,
  accountId: string,
  { gameId, number }: { readonly gameId: string; readonly number: number },
  piece: Buffer,
): Promise<Created | Refusal> {
  const standing = { game_id: gameId, account_id: accountId, status: "receiving" } as const;
  return advanceImport<Created | Refusal>(services, standing, async (tx, bytes) => {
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
export async function* piecesOf(db: Db, gameId: string): AsyncGenerator<Buffer> {
  const pieces = db.selectFrom("import_pieces").select("bytes").where("game_id", "=", gameId);
  for (let number = 0; ; number += 1) {
    const piece = await pieces.where("number", "=", number).executeTakeFirst();
    if (!piece) return;
    yield piece.bytes;
  }
}

/** All that is slow or can be refused comes before it, so that its transaction is short. */
export type Write = (tx: Db) => Promise<unknown>;

const WRITES_AT_ONCE = 50;
const BYTES_AT_ONCE = 128 * 1024;
/** An entry's words are stored again for search, and it has its places in the indexes. */
const COPIES = 2;

/** Stores an import in short transactions, for as long as it stands and the site has room. */
export class Writer {
  readonly #services: Services;
  readonly #standing: Standing;
  #writes: Write[] = [];
  #bytes = 0;
  #committedAt: number;

  constructor(services: Services, accountId: string, gameId: string) {
    this.#services = services;
    this.#standing = { game_id: gameId, account_id: accountId, status: "reading" };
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
    const { room, clock } = this.#services;
    const [writes, bytes] = [this.#writes, this.#bytes];
    [this.#writes, this.#bytes, this.#committedAt] = [[], 0, clock()];
    return (
      (await room.take("growth", COPIES * bytes)) ??
      advanceImport(this.#services, this.#standing, async (tx) => {
        for (const write of writes) await write(tx);
        return last?.(tx) ?? null;
      })
    );
  }
}
