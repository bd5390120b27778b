import { type Compilable, type DatabaseConnection, type Insertable, type RawBuilder, sql } from "kysely";
import { isShared } from "./postgres.ts";
import type { Statement } from "./postgres-driver.ts";
import type { Db, Tables } from "./tables.ts";

// For the statements of every action and every page. Building one takes longer than running it, so each is built once,
// and kept prepared by the database.

class Slot {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

type Values = Readonly<Record<string, string | number | null>>;

/** It is given placeholders, and must only put them in the query, never look at them. Every call must name the same. */
type Build<Input, Row> = (db: Db, input: Input) => Compilable<Row>;

export function prepared<Input extends Values, Row>(
  build: Build<Input, Row>,
): (db: Db, input: Input) => Promise<Row[]> {
  return runner(build, false);
}

/**
 * For a write or a lock, with nothing to answer. In a transaction on PostgreSQL it costs no round trip: it leaves with the next
 * statement that has an answer, or with the commit, and its failure is thrown there.
 */
export function preparedWrite<Input extends Values>(
  build: Build<Input, unknown>,
): (db: Db, input: Input) => Promise<unknown> {
  return runner(build, true);
}

/** Adds one row. Every call must give the same columns. */
export function inserter<Table extends keyof Tables>(
  table: Table,
): (db: Db, row: Insertable<Tables[Table]> & Values) => Promise<unknown> {
  return preparedWrite((db, row: Insertable<Tables[Table]> & Values) => db.insertInto(table).values(row as never));
}

/** A list of texts, given as JSON, as a table with the column `value`. So one statement serves for lists of any length. */
export function listed(db: Db, json: string): RawBuilder<{ value: string }> {
  return isShared(db) ? sql`json_array_elements_text(${json})` : sql`json_each(${json})`;
}

let statements = 0;

function runner<Input extends Values, Row>(
  build: Build<Input, Row>,
  write: boolean,
): (db: Db, input: Input) => Promise<Row[]> {
  const name = `s${++statements}`;
  // One process may use both databases, as when it copies a site.
  const built: { sqlite?: Statement<Row>; postgres?: Statement<Row> } = {};
  return async (db, input) => {
    const dialect = isShared(db) ? "postgres" : "sqlite";
    built[dialect] ??= build(db, slotsFor(input)).compile();
    const { query, queryId, sql, parameters: slots } = built[dialect];
    const parameters = slots.map((value) => (value instanceof Slot ? input[value.name] : value));
    const statement: Statement<Row> = { query, queryId, sql, parameters, name, unheeded: write && db.isTransaction };
    const executor = db.isTransaction ? (connections.get(db) ?? (await connectionOf(db))) : db;
    return (await executor.executeQuery<Row>(statement)).rows;
  };
}

const connections = new WeakMap<Db, DatabaseConnection>();

/** A transaction has its connection to itself, so its statements need not pass through Kysely's queue for it. */
async function connectionOf(tx: Db): Promise<DatabaseConnection> {
  const connection = await tx.getExecutor().provideConnection(async (own) => own);
  connections.set(tx, connection);
  return connection;
}

function slotsFor<Input extends Values>(input: Input): Input {
  return Object.fromEntries(Object.keys(input).map((name) => [name, new Slot(name)])) as unknown as Input;
}
