import { existsSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { openSqlite } from "../src/server/db/addon.ts";
import { failure, temporaryFolder, tirada, tiradaMeanwhile } from "./testkit/command.ts";
import { runningGame } from "./testkit/running-game.ts";

/** A site that still runs, with one post in its backup and one more since. */
async function backedUp() {
  const game = await runningGame();
  const file = join(temporaryFolder(), "copia de año nuevo.db");
  const saved = await game.gm.writes(game.sceneId, "Antes");
  expect(tirada(["backup", file, "--data", game.data]).status).toBe(0);
  const later = await game.gm.writes(game.sceneId, "Después");
  const ids = async () => (await game.entries()).map(({ id }) => id);
  return { ...game, file, saved, later, ids };
}

test("a backup made under writes is one private file, with all that was acknowledged before it", async () => {
  const { data, gm, sceneId, start, entries } = await runningGame();
  const folder = temporaryFolder();
  const file = join(folder, "copy.db");
  const written = [await gm.writes(sceneId, "Antes")];
  let done = false;
  const backup = tiradaMeanwhile(["backup", file, "--data", data]).finally(() => {
    done = true;
  });
  while (!done) written.push(await gm.writes(sceneId, "Durante"));
  expect((await backup).stdout).toContain(file);
  expect([readdirSync(folder), statSync(file).mode & 0o777]).toEqual([["copy.db"], 0o600]);

  const elsewhere = join(temporaryFolder(), "new", "data");
  expect(tirada(["restore", file, "--data", elsewhere]).status).toBe(0);
  expect([elsewhere, join(elsewhere, "tirada.db")].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  await start(elsewhere);
  const restored = (await entries()).map(({ id }) => id);
  expect(restored).toEqual(written.slice(0, Math.max(1, restored.length)));
});

test("a backup overwrites nothing, and names what is missing", async () => {
  const { data, file } = await backedUp();
  const before = readFileSync(file);
  expect(tirada(["backup", file, "--data", data])).toEqual(failure(`${file} already exists`));
  expect(readFileSync(file).equals(before)).toBe(true);

  const nowhere = join(temporaryFolder(), "nowhere");
  expect(tirada(["backup", join(nowhere, "copy.db"), "--data", data])).toEqual(failure("Check that its folder exists"));
  expect(tirada(["backup", `${file}2`, "--data", nowhere])).toEqual(failure(`no Tirada database in ${nowhere}`));
  expect(tirada(["restore", `${file}2`, "--data", nowhere])).toEqual(failure(`There is no file ${file}2`));
  expect(existsSync(nowhere)).toBe(false);
});

test("restoring waits for the server to stop and for --replace, and keeps what it replaces", async () => {
  const { data, file, site, start, saved, later, ids } = await backedUp();
  expect(tirada(["restore", file, "--data", data, "--replace"])).toEqual(failure("Stop it first"));
  expect(await ids()).toEqual([saved, later]);

  // This leaves the later post in the write-ahead log alone.
  await site.process.stop("SIGKILL");
  expect(tirada(["restore", file, "--data", data, "--lang", "es"])).toEqual(failure("Añade --replace"));
  const { stdout } = tirada(["restore", file, "--data", data, "--replace"]);
  await start();
  expect(await ids()).toEqual([saved]);

  await site.process.stop("SIGTERM");
  const kept = /is now (.+)\.$/m.exec(stdout)?.[1] ?? "";
  expect(tirada(["restore", kept, "--data", data, "--replace"]).status).toBe(0);
  await start();
  expect(await ids()).toEqual([saved, later]);
}, 60_000);

test("a damaged database is not backed up, and can be replaced", async () => {
  const { data, file, site, start, saved, ids } = await backedUp();
  await site.process.stop("SIGTERM");
  truncateSync(join(data, "tirada.db"), 8192);
  expect(tirada(["backup", `${file}2`, "--data", data])).toEqual(failure("is damaged"));
  expect(tirada(["restore", file, "--data", data, "--replace"]).status).toBe(0);
  await start();
  expect(await ids()).toEqual([saved]);
});

test("a file that is damaged, foreign or newer is refused, and changes nothing", async () => {
  const { data, file, site } = await backedUp();
  await site.process.stop("SIGTERM");
  const good = readFileSync(file);
  const changed = (sql: string) => openSqlite(good).exec(sql).serialize();
  const before = readFileSync(join(data, "tirada.db"));

  for (const [content, reason] of [
    ["", "is not a Tirada database"],
    [gzipSync(good), "unpack it first"],
    [openSqlite(":memory:").exec("create table recipes (name text)").serialize(), "is not a Tirada database"],
    [good.subarray(0, good.length / 2), "is damaged"],
    [Buffer.from(good).fill(7, 4096 * 5, 4096 * 6), "is damaged"],
    [changed("insert into kysely_migration values ('999-later', '2099-01-01')"), "from a newer release"],
  ] as const) {
    writeFileSync(file, content);
    expect(tirada(["restore", file, "--data", data, "--replace"])).toEqual(failure(reason));
  }
  expect(readdirSync(data)).toEqual(["server.lock", "tirada.db"]);
  expect(readFileSync(join(data, "tirada.db")).equals(before)).toBe(true);
}, 60_000);

test.each(["backup", "restore"])("with DATABASE_URL, %s names PostgreSQL's own tool", (command) => {
  const result = tirada([command, join(temporaryFolder(), "copy.db")], { DATABASE_URL: "postgres://ana:secreto@/x" });
  expect(result).toEqual(failure(command === "backup" ? "pg_dump" : "pg_restore"));
  expect(result.stderr).not.toContain("secreto");
});
