import { deepStrictEqual } from "node:assert";
import type { Db } from "../../../src/server/db/tables.ts";
import { onChange } from "../../../src/server/services.ts";
import { findEntry } from "../../../src/server/store/entries.ts";
import { append, load, startLog } from "../../../src/server/store/log.ts";
import type { GameState } from "../../../src/table/index.ts";
import type { Step, Table } from "../model/table.ts";

/** One game in the server's own log, which is written only when it is about to be read. */
export class Storage {
  readonly #db: Db;
  #version = 0;
  #unwritten: Step[] = [];

  constructor(db: Db) {
    this.#db = db;
  }

  add(step: Step): void {
    this.#unwritten.push(step);
  }

  /** Loads the game as a restarted server would. Its state, and the entries written meanwhile, must be the same. */
  async reload(table: Table): Promise<GameState> {
    const { id } = table.state;
    const steps = this.#unwritten.splice(0);
    await this.#db.transaction().execute(async (tx) => {
      for (const { cause, memberId, before, result } of steps) {
        if (this.#version === 0) await startLog(tx, id, before);
        if (this.#version === 0 || before.members !== result.state.members) await addMembers(tx, result.state);
        const change = { cause, memberId, key: null, result };
        await append(tx, id, { version: this.#version++, state: before }, change, table.now);
        await onChange(tx, change, table.now);
      }
    });
    const { state } = await load(this.#db, id, undefined);
    deepStrictEqual({ reloaded: state }, { reloaded: table.state });
    for (const entry of steps.slice(-3).flatMap(({ result }) => [...result.added, ...result.changed]))
      deepStrictEqual({ reloaded: await findEntry(this.#db, id, entry.id) }, { reloaded: table.entry(entry.id) });
    return state;
  }
}

/** The server writes these rows as it seats each account, and what a member has left unread refers to them. */
async function addMembers(tx: Db, { id: gameId, members }: GameState): Promise<void> {
  await tx
    .insertInto("members")
    .values(Object.keys(members).map((id) => ({ id, game_id: gameId, account_id: null, joined_at: 0 })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
