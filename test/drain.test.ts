import { once } from "node:events";
import { existsSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { answerOf, Client, ok, tokenOf } from "../src/server/testkit/client.ts";
import { prose } from "../src/server/testkit/samples.ts";
import { Member, startGame } from "../src/server/testkit/table.ts";
import { serving, temporaryFolder } from "./testkit/command.ts";

async function servingGame() {
  const data = temporaryFolder();
  const start = () => serving(["serve", "--port", "0", "--data", data]);
  const { urls, stop } = await start();
  const [url, setup] = urls;
  const device = new Client({ url });
  await ok(device.post("/api/setup", { token: tokenOf(setup), name: "Dueña", password: "sal y relojes" }));
  const gm = await startGame(device);
  const sceneId = await gm.makes("create-scene", { scene: { name: "La torre" } });

  /** A post that the server has taken up, and whose body is still to come. */
  async function begun() {
    const headers = { cookie: device.cookie, "content-type": "application/json", "idempotency-key": "k" };
    const post = request(`${url}${gm.path}/commands/write-post`, {
      method: "POST",
      headers: { ...headers, expect: "100-continue" },
    });
    await once(post, "continue");
    return post;
  }
  return { data, url, start, stop, gm, sceneId, begun };
}

test("SIGTERM takes no new connection, finishes a post under way, ends streams and closes the database", async () => {
  const { data, url, start, stop, gm, sceneId, begun } = await servingGame();
  const stream = await gm.device.stream(gm.gameId);
  const post = await begun();

  const exited = stop("SIGTERM");
  const connect = () =>
    fetch(`${url}/healthz`).then(
      ({ status }) => status,
      ({ cause }) => cause.code,
    );
  await expect.poll(connect, { timeout: 5_000 }).toBe("ECONNREFUSED");

  post.end(JSON.stringify({ sceneId, speaker: { kind: "member" }, document: prose("Justo a tiempo") }));
  const { status, headers, body } = await answerOf((await once(post, "response"))[0]);
  expect([status, headers.connection]).toEqual([200, "close"]);
  await stream.untilEntry(body.id);
  await stream.until(() => stream.ended);
  expect(await exited).toBe(0);
  // SQLite removes its write-ahead log only when it is closed in good order.
  expect(existsSync(join(data, "tirada.db-wal"))).toBe(false);

  const again = Object.assign(new Client({ url: (await start()).urls[0] }), { cookie: gm.device.cookie });
  expect((await new Member(again, gm.gameId).page(sceneId)).entries.map(({ id }) => id)).toEqual([body.id]);
});

test("a request that never ends is cut when the time is up, and the process still ends well", async () => {
  const { stop, begun } = await servingGame();
  const cut = once(await begun(), "error");
  expect(await stop("SIGTERM")).toBe(0);
  expect((await cut)[0].code).toBe("ECONNRESET");
}, 60_000);
