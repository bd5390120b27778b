import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Kysely, Migrator, SqliteDialect } from "kysely";
import { expect, test } from "vitest";
import { openSqlite } from "../src/server/db/addon.ts";
import { MIGRATIONS } from "../src/server/db/migrate.ts";
import { failure, serving, temporaryFolder, tirada } from "./testkit/command.ts";

const ALL = Object.keys(MIGRATIONS);

/** A data folder as the first migration left it, with one account. */
async function oldSite(sql = "") {
  const data = temporaryFolder();
  const file = join(data, "tirada.db");
  const database = openSqlite(file).exec("pragma journal_mode = WAL");
  const db = new Kysely({ dialect: new SqliteDialect({ database }) });
  await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateTo(ALL[0]);
  database.exec(`insert into accounts values ('a', 'Dueña', 'duena', '', 1, 0); ${sql}`).close();
  return { data, file, serve: ["serve", "--port", "0", "--data", data] };
}

function namesIn(file: string, table: string) {
  const database = openSqlite(file, { fileMustExist: true });
  const names = database.prepare(`select name from ${table} order by name`).pluck().all();
  database.close();
  return names;
}

test("an older database is backed up, once, and then migrated", async () => {
  const { data, file, serve } = await oldSite();
  for (const _ of [1, 2]) await (await serving(serve)).stop("SIGTERM");
  const copies = readdirSync(join(data, "backups"));
  expect(copies).toEqual([expect.stringContaining(`before-${ALL[1]}`)]);

  const copy = join(data, "backups", copies[0]);
  expect(statSync(copy).mode & 0o777).toBe(0o600);
  expect([namesIn(copy, "kysely_migration"), namesIn(copy, "accounts")]).toEqual([[ALL[0]], ["Dueña"]]);
  expect([namesIn(file, "kysely_migration"), namesIn(file, "accounts")]).toEqual([ALL, ["Dueña"]]);
  expect(tirada(["restore", copy, "--data", data, "--replace"]).status).toBe(0);
});

test("a new database needs no backup", async () => {
  const data = temporaryFolder();
  await (await serving(["serve", "--port", "0", "--data", data])).stop("SIGTERM");
  expect(readdirSync(data)).toEqual(["server.lock", "tirada.db"]);
});

test("nothing is migrated if the backup cannot be written", async () => {
  const { data, file, serve } = await oldSite();
  writeFileSync(join(data, "backups"), "");
  expect(tirada(serve)).toEqual(failure("Cannot write"));
  expect(namesIn(file, "kysely_migration")).toEqual([ALL[0]]);
});

test("a migration that fails undoes those before it", async () => {
  const { file, serve } = await oldSite("create table import_pieces (in_the_way text)");
  const tables = namesIn(file, "sqlite_master");
  expect(tirada(serve)).toEqual(failure("import_pieces"));
  expect([namesIn(file, "kysely_migration"), namesIn(file, "sqlite_master")]).toEqual([[ALL[0]], tables]);
});

test("a database from a newer release is refused, untouched", async () => {
  const { data, file, serve } = await oldSite("insert into kysely_migration values ('999-later', '2099-01-01')");
  const before = readFileSync(file);
  expect(tirada(serve)).toEqual(failure(`${file} is from a newer release`));
  expect(tirada(["reset-link", "Dueña", "--data", data, "--lang", "es"])).toEqual(failure("una versión más nueva"));
  expect([readdirSync(data), readFileSync(file).equals(before)]).toEqual([["server.lock", "tirada.db"], true]);
});
