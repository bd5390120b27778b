import { expect, test } from "vitest";
import { Client, ok, tokenOf } from "../src/server/testkit/client.ts";
import { newDatabase, valuesOf } from "../src/server/testkit/database.ts";
import { PASSWORD } from "../src/server/testkit/site.ts";
import { startGame, through } from "../src/server/testkit/table.ts";
import { failure, serving, tirada } from "./testkit/command.ts";

const WRITERS = 4;
const ROLLS_EACH = 25;

test("two processes serve one game, one is killed amid writes, and every roll is made and told once", async () => {
  const databaseUrl = await newDatabase();
  const start = () => serving("serve --port 0", undefined, { DATABASE_URL: databaseUrl });
  const [doomed, survivor] = [await start(), await start()];
  const owner = new Client({ url: doomed.urls[0] });
  await ok(owner.post("/api/setup", { token: tokenOf(survivor.urls[1]), name: "Dueña", password: PASSWORD }));
  const gm = await startGame(owner);
  const elsewhere = through({ url: survivor.urls[0] }, gm);
  const sceneId = await gm.makes("create-scene", { scene: { name: "La torre" } });
  const stream = await elsewhere.device.stream(gm.gameId);

  const acknowledged: unknown[] = [];
  let resent = 0;
  async function write(writer: number): Promise<void> {
    for (let count = 0; count < ROLLS_EACH; count += 1) {
      const roll = ["roll-dice", { sceneId, dice: "3d20" }, `${writer}-${count}`] as const;
      // As a page does, it sends again under the same key what was not answered.
      const { body } = await (writer === 0 ? elsewhere : gm).tries(...roll).catch(() => {
        resent += 1;
        return elsewhere.tries(...roll);
      });
      if (acknowledged.push(body.id) === ROLLS_EACH) void doomed.stop("SIGKILL");
    }
  }
  await Promise.all(Array.from({ length: WRITERS }, (_, writer) => write(writer)));
  expect(resent).toBeGreaterThan(0);

  const last = await through({ url: (await start()).urls[0] }, gm).writes(sceneId, "Otra vez dos");
  await stream.untilEntry(last);
  const inOrder = `select id from entries where scene_id = '${sceneId}' order by position`;
  const stored = await valuesOf({ dataDir: "", databaseUrl }, inOrder);
  expect(stream.addedIds()).toEqual(stored);
  expect(stored.toSorted()).toEqual([...acknowledged, last].sort());

  expect(tirada("reset-link dueña", { DATABASE_URL: databaseUrl }).stdout).toContain("/reset#");
  expect(await survivor.stop("SIGTERM")).toBe(0);
}, 120_000);

test("a database that cannot be used is explained, without the password", async () => {
  const unknown = Object.assign(new URL(await newDatabase()), { username: "nadie", password: "s3creto" }).href;
  const latin = await newDatabase("template template0 encoding 'LATIN1' locale 'C' locale_provider libc");
  for (const [url, reason] of [
    [unknown, '"nadie"'],
    [latin, "must be UTF8"],
  ]) {
    const result = tirada("serve --port 0", { DATABASE_URL: url });
    expect(result).toEqual(failure(reason));
    expect(result.stderr).toMatch(/^Cannot use the PostgreSQL database/);
    expect(result.stderr).not.toContain("s3creto");
  }
}, 60_000);
