import { randomBytes } from "node:crypto";
import { Kysely, sql } from "kysely";
import { inject, onTestFinished } from "vitest";
import { databaseFile } from "../db/folder.ts";
import type { Storage } from "../db/open.ts";
import { connectPostgres } from "../db/postgres.ts";
import { sqliteDialect } from "../db/sqlite.ts";
import type { Db, Tables } from "../db/tables.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** The name of every PostgreSQL database that this run makes starts with it. See test/testkit/whole-run.ts. */
    databasePrefix: string;
  }
}

/** A PostgreSQL server on which the tests may create databases. With it, every test site lives there. */
export const TEST_DATABASE_URL = process.env.TEST_DATABASE_URL || undefined;

type Row = Record<string, unknown>;

const SERVER = { dataDir: "", databaseUrl: TEST_DATABASE_URL };

/** Makes a PostgreSQL database, which is dropped when the run ends, and answers with its name. */
export async function lastingDatabase(options: string): Promise<string> {
  if (!TEST_DATABASE_URL) throw new Error("TEST_DATABASE_URL is not set");
  const name = inject("databasePrefix") + randomBytes(8).toString("hex");
  await query(SERVER, `create database ${name} ${options}`);
  return name;
}

/** The URL of a new PostgreSQL database, which is dropped when the test ends. */
export async function newDatabase(options = ""): Promise<string> {
  const name = await lastingDatabase(options);
  onTestFinished(async () => void (await query(SERVER, `drop database ${name} with (force)`)));
  return Object.assign(new URL(TEST_DATABASE_URL ?? ""), { pathname: name }).href;
}

/** Behind the server's back, and without migrating. */
export async function inDatabase<Value>({ dataDir, databaseUrl }: Storage, work: (db: Db) => Promise<Value>) {
  const db = databaseUrl
    ? await connectPostgres(databaseUrl)
    : new Kysely<Tables>({ dialect: sqliteDialect(databaseFile(dataDir)) });
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

export function query(storage: Storage, statement: string): Promise<Row[]> {
  return inDatabase(storage, async (db) => (await sql.raw<Row>(statement).execute(db)).rows);
}

/** Every value that a statement selects, row after row. */
export async function valuesOf(storage: Storage, statement: string): Promise<unknown[]> {
  return (await query(storage, statement)).flatMap((row) => Object.values(row));
}

/** The rows of each table, but for those in which FTS5 keeps its index. */
export function allRows(storage: Storage): Promise<Record<string, Row[]>> {
  return inDatabase(storage, async (db) => {
    const tables: Record<string, Row[]> = {};
    for (const { name } of await db.introspection.getTables())
      if (!name.startsWith("word_index"))
        tables[name] = (await sql<Row>`select * from ${sql.table(name)}`.execute(db)).rows;
    return tables;
  });
}

/** Makes every insertion into a table fail, until the function that it returns is called. */
export async function breakTable(storage: Storage, table: keyof Tables): Promise<() => Promise<unknown>> {
  const [damage, repair] = storage.databaseUrl
    ? [
        `alter table ${table} add constraint broken check (false) not valid`,
        `alter table ${table} drop constraint broken`,
      ]
    : [
        `create trigger broken before insert on ${table} begin select raise(abort, 'broken'); end`,
        "drop trigger broken",
      ];
  await query(storage, damage);
  return () => query(storage, repair);
}
