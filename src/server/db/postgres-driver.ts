import type { CompiledQuery, DatabaseConnection, Driver, QueryResult, TransactionSettings } from "kysely";
import type pg from "pg";

// Kysely's own driver has every statement parsed and planned anew, and waits for each before it sends the next.

export interface Statement<Row = unknown> extends CompiledQuery<Row> {
  /** Under which each connection keeps it prepared. */
  readonly name?: string;
  /** Within a transaction: nobody waits for its answer, and if it fails, so does the next statement that is waited for. */
  readonly unheeded?: boolean;
}

type Request = Pick<Statement, "sql" | "name" | "unheeded"> & Partial<Pick<Statement, "parameters">>;

// PostgreSQL's text cannot hold a NUL. It is stored as a noncharacter and a digit, so that it comes back as it went.
const ESCAPE = "\uffff";

function escaped(value: unknown): unknown {
  return typeof value === "string" ? value.replaceAll(ESCAPE, `${ESCAPE}1`).replaceAll("\0", `${ESCAPE}0`) : value;
}

export function unescaped(text: string): string {
  return text.replaceAll(`${ESCAPE}0`, "\0").replaceAll(`${ESCAPE}1`, ESCAPE);
}

class Connection implements DatabaseConnection {
  readonly client: pg.PoolClient;
  /** The first failure among the unheeded statements of the present transaction. */
  failure: unknown;
  broken = false;

  constructor(client: pg.PoolClient) {
    this.client = client;
  }

  async executeQuery<Row>(request: Request): Promise<QueryResult<Row>> {
    if (request.unheeded) {
      this.send(request).catch((error: unknown) => {
        this.failure ??= error;
      });
      return { rows: [] };
    }
    // Answers come in order, so by now any earlier failure is known. It is the cause of whatever followed.
    const { command, rows, rowCount } = await this.send(request).catch((error: unknown) => {
      throw this.failure ?? error;
    });
    if (this.failure) throw this.failure;
    if (command === "ROLLBACK") throw new Error("The transaction had failed, and was not committed");
    return command === "SELECT" || rowCount === null ? { rows } : { rows, numAffectedRows: BigInt(rowCount) };
  }

  /** All that is sent before the thread next waits leaves in one packet. */
  send({ sql: text, name, parameters = [] }: Request): Promise<pg.QueryResult> {
    const { stream } = this.client.connection;
    if (stream.writableCorked === 0) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    return this.client.query({ text, values: parameters.map(escaped), ...(name && { name }) });
  }

  streamQuery(): never {
    throw new Error("Queries are not streamed");
  }
}

/** The pool's clients must be in pipeline mode. */
export function pipeliningDriver(pool: pg.Pool): Driver {
  const known = new WeakSet<pg.PoolClient>();
  return {
    init: async () => {},
    destroy: () => pool.end(),

    async acquireConnection() {
      const connection = new Connection(await pool.connect());
      if (known.has(connection.client)) return connection;
      known.add(connection.client);
      // A process that freezes, or whose machine vanishes, must not keep a game locked. PgBouncer would refuse this as a
      // startup parameter.
      await connection.send({ sql: "set idle_in_transaction_session_timeout = '30s'" }).catch((error: unknown) => {
        connection.client.release(true);
        throw error;
      });
      return connection;
    },

    releaseConnection: async ({ client, broken }: Connection) => client.release(broken),

    async beginTransaction(connection: Connection, { isolationLevel }: TransactionSettings) {
      const sql = isolationLevel ? `begin isolation level ${isolationLevel}` : "begin";
      await connection.executeQuery({ sql, unheeded: true });
    },

    async commitTransaction(connection: Connection) {
      await connection.executeQuery({ sql: "commit" });
    },

    async rollbackTransaction(connection: Connection) {
      connection.broken = true;
      await connection.send({ sql: "rollback" });
      connection.broken = false;
      connection.failure = undefined;
    },
  };
}
