import type { Compilable, CompiledQuery, Insertable } from "kysely";
import { isShared } from "./postgres.ts";
import type { Db, Tables } from "./tables.ts";

class Slot {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

type Values = Readonly<Record<string, string | number | null>>;

/**
 * For the queries of every action: on SQLite, building one takes longer than running it, so it is built once.
 * `build` is then given placeholders, and must only put them in the query, never look at them.
 */
export function prepared<Input extends Values, Row>(
  build: (db: Db, input: Input) => Compilable<Row>,
): (db: Db, input: Input) => Promise<Row[]> {
  let query: CompiledQuery<Row> | undefined;
  return async (db, input) => {
    if (isShared(db)) return (await db.executeQuery<Row>(build(db, input).compile())).rows;
    query ??= build(db, slotsFor(input)).compile();
    const parameters = query.parameters.map((value) => (value instanceof Slot ? input[value.name] : value));
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

/** Adds one row. Every call must give the same columns. */
export function inserter<Table extends keyof Tables>(
  table: Table,
): (db: Db, row: Insertable<Tables[Table]> & Values) => Promise<unknown> {
  return prepared((db, row: Insertable<Tables[Table]> & Values) => db.insertInto(table).values(row as never));
}

function slotsFor<Input extends Values>(input: Input): Input {
  return Object.fromEntries(Object.keys(input).map((name) => [name, new Slot(name)])) as unknown as Input;
}
