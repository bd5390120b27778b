import type { Refusal } from "../../contract/common/refusals.ts";
import { MINUTE } from "../common/time.ts";
import type { Db } from "../db/tables.ts";
import type { Services } from "../http/services.ts";
import { advanceImport, type Standing } from "./staging.ts";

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
