import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Client, ok, tokenOf } from "../src/server/testkit/client.ts";
import { newDatabase, valuesOf } from "../src/server/testkit/database.ts";
import { PASSWORD } from "../src/server/testkit/site.ts";
import { startGame, through } from "../src/server/testkit/table.ts";
import { serving, temporaryFolder } from "./testkit/command.ts";

/** PgBouncer in session mode, on a socket in a folder of its own. Returns the database's address through it. */
async function pooled(databaseUrl: string) {
  const { hostname, port, username, password, pathname } = new URL(databaseUrl);
  const folder = temporaryFolder();
  // It refuses to run as root, and whoever it runs as must be able to make the socket.
  chmodSync(folder, 0o777);
  const asUser = process.getuid?.() === 0 ? ["--user=nobody"] : [];
  const file = join(folder, "pgbouncer.ini");
  const lines = [
    "[databases]",
    `* = host=${hostname} port=${port || 5432} user=${username} ${password && `password=${password}`}`,
    "[pgbouncer]",
    "pool_mode = session",
    "auth_type = any",
    `unix_socket_dir = ${folder}`,
  ];
  writeFileSync(file, lines.join("\n"));
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const pooler = spawn("pgbouncer", [...asUser, file], { env, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(pooler, "exit");
  onTestFinished(async () => void (pooler.kill("SIGKILL") && (await exited)));
  const up = new Promise((resolve) =>
    pooler.stderr.on("data", (log) => `${log}`.includes("process up") && resolve(true)),
  );
  expect(await Promise.race([up, exited])).toBe(true);
  return `postgres://${username}@${pathname}?host=${folder}&port=6432`;
}

test("two processes serve a game through PgBouncer in session mode", async () => {
  const databaseUrl = await pooled(await newDatabase());
  const start = () => serving("serve --port 0", undefined, { DATABASE_URL: databaseUrl });
  const [first, second] = [await start(), await start()];
  const owner = new Client({ url: first.urls[0] });
  await ok(owner.post("/api/setup", { token: tokenOf(second.urls[1]), name: "Dueña", password: PASSWORD }));
  const gm = await startGame(owner);
  const sceneId = await gm.makes("create-scene", { scene: { name: "La torre" } });
  const stream = await through({ url: second.urls[0] }, gm).device.stream(gm.gameId);

  const entryId = await gm.writes(sceneId, "Hola");
  await stream.untilEntry(entryId);
  expect(stream.addedIds()).toEqual([entryId]);
  expect(await valuesOf({ dataDir: "", databaseUrl }, "show idle_in_transaction_session_timeout")).toEqual(["30s"]);
}, 120_000);
