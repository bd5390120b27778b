import { sql } from "kysely";
import type pg from "pg";
import { SECOND } from "../common/time.ts";
import type { Storage } from "./open.ts";
import { connectionTo, isShared, loadPg } from "./postgres.ts";
import { preparedWrite } from "./prepared.ts";
import type { Db } from "./tables.ts";

const CHANNEL = "tirada";
const RETRY_AFTER = SECOND;
/** A connection can die without a word, so it is tried this often, and has as long to answer. */
const PROBE_EVERY = 10 * SECOND;

/** Holds ids alone, because any role that can connect to the database may listen. */
export type Notice = { readonly gameId: string; readonly version: number } | { readonly signedOut: string };

const send = preparedWrite((tx, { payload }: { payload: string }) =>
  tx.selectNoFrom(sql`pg_notify(${CHANNEL}, ${payload})`.as("sent")),
);

/** Reaches every process, this one too, when the transaction commits. */
export async function notify(tx: Db, notice: Notice): Promise<void> {
  if (isShared(tx)) await send(tx, { payload: JSON.stringify(notice) });
}

interface Listener {
  hear(notice: Notice): void;
  /** Called after reconnecting. Notices may have been lost meanwhile. */
  resume(): void;
  fail(error: unknown): void;
}

/** Rejects if it cannot start. From then on it reconnects by itself, until the function that it returns is called. */
export async function listen({ databaseUrl }: Storage, listener: Listener): Promise<() => Promise<void>> {
  // A site on SQLite has one process, and so nobody to hear from.
  if (databaseUrl === undefined) return async () => {};
  const { Client } = await loadPg();
  const connection = { ...(await connectionTo(databaseUrl)), query_timeout: PROBE_EVERY };
  let client: pg.Client | undefined;
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;

  function later(work: () => void, delay: number): void {
    clearTimeout(timer);
    if (!stopped) timer = setTimeout(work, delay);
  }

  function lose(lost: pg.Client, error: unknown): void {
    if (lost !== client || stopped) return;
    client = undefined;
    void lost.end();
    listener.fail(error);
    later(reconnect, RETRY_AFTER);
  }

  /** Repeating `listen` changes nothing, so it also serves to probe the connection. */
  async function subscribe(own: pg.Client): Promise<void> {
    await own.query(`listen ${CHANNEL}`);
    if (own === client) later(() => subscribe(own).catch((error: unknown) => lose(own, error)), PROBE_EVERY);
  }

  async function connect(): Promise<void> {
    const own = new Client(connection);
    client = own;
    own.on("error", (error) => lose(own, error));
    own.on("notification", ({ payload = "" }) => {
      try {
        listener.hear(JSON.parse(payload) as Notice);
      } catch (error) {
        listener.fail(error);
      }
    });
    try {
      await own.connect();
      await subscribe(own);
    } catch (error) {
      lose(own, error);
      throw error;
    }
  }

  function reconnect(): void {
    connect().then(listener.resume, () => {});
  }

  async function stop(): Promise<void> {
    stopped = true;
    clearTimeout(timer);
    await client?.end();
  }

  await connect().catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  return stop;
}
