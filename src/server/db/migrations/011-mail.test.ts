import { Kysely, Migrator, SqliteDialect } from "kysely";
import { expect, test } from "vitest";
import { openSqlite } from "../addon.ts";
import { MIGRATIONS } from "../migrate.ts";

test("alerts whose letter was waiting are raised again, and a waiting code is kept", async () => {
  const database = openSqlite(":memory:");
  const db = new Kysely({ dialect: new SqliteDialect({ database }) });
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  await migrator.migrateTo("006-relay");
  database.exec(`
    pragma foreign_keys = off;
    insert into members (id, game_id, account_id, joined_at) values ('one', 'g', 'a', 0), ('two', 'g', 'b', 0);
    insert into alerts values ('one', 'turn', 'd', 5, null), ('two', 'turn', 'e', 5, null), ('two', 'deadline', 'e', 9, 9);
    insert into outbox values ('x', 'a', '{"by":"mail","to":"a@example.org"}', 7, 1), ('y', 'b', '{"by":"code"}', 7, 1);
  `);
  expect((await migrator.migrateToLatest()).error).toBeUndefined();
  expect(database.prepare("select id, kind from outbox").raw().all()).toEqual([["y", "code"]]);
  expect(database.prepare("select member_id, kind, due_at from alerts order by 1, 2").raw().all()).toEqual([
    ["one", "turn", 5],
    ["two", "deadline", 0],
    ["two", "turn", null],
  ]);
  await db.destroy();
});
