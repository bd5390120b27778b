import { expect, test } from "vitest";
import { MEGABYTE } from "../../contract/common/limits.ts";
import { exportOf, unpack } from "../archive/testkit/files.ts";
import { HOUR } from "../common/time.ts";
import { ok, verdict } from "../testkit/client.ts";
import { PASSWORD, signIn } from "../testkit/site.ts";
import { openTable, startGame } from "../testkit/table.ts";
import { fill, longPost, tighten } from "./testkit/fill.ts";

test("a site starts with a limit of 2,048 MB, and keeps the one that its owner sets", async () => {
  const { site, gm } = await openTable();
  const use = await ok(gm.device.get("/api/site/storage"));
  expect(use.limit).toBe(2048 * MEGABYTE);
  expect(use.used).toBeLessThan(MEGABYTE);
  expect(await verdict(gm.device.post("/api/site/storage", { megabytes: 0 }))).toBe("400 too-small");
  await ok(gm.device.post("/api/site/storage", { megabytes: 50_000 }));
  await site.restart();
  expect((await ok(gm.device.get("/api/site/storage"))).limit).toBe(50_000 * MEGABYTE);
});

test("the last tenth is kept for play", async () => {
  const { gm, one, sceneId } = await openTable();
  const limit = await tighten(gm.device);
  while ((await ok(gm.device.get("/api/site/storage"))).used < 0.9 * limit)
    await one.does("write-post", longPost(sceneId));

  const growth = [
    one.device.post("/api/games", { settings: { name: "Otra" } }),
    one.device.post("/api/imports", { bytes: 1 }),
    one.device.send("POST", `${one.path}/pictures`, "x"),
    gm.device.post(`${gm.path}/invitations`, {}),
  ];
  expect(await Promise.all(growth.map(verdict))).toEqual(growth.map(() => "507 site-nearly-full"));
  await one.writes(sceneId, "Seguimos");
  expect((await ok(gm.device.get("/api/home"))).storage).toBe("nearly-full");
  expect((await ok(one.device.get("/api/home"))).storage).toBeUndefined();
});

test("a full site says so, can be read and exported, and takes the same post once there is room", async () => {
  const { site, gm, one, sceneId } = await openTable();
  const limit = await tighten(gm.device);
  const posts = await fill(one, sceneId);
  expect((await ok(gm.device.get("/api/site/storage"))).used).toBeLessThan(limit + MEGABYTE / 4);

  const post = longPost(sceneId);
  const refused = [
    one.tries("write-post", post, "once"),
    one.device.post(`${one.path}/notes`, { revision: 0, text: "Nota" }),
    one.device.post(`${one.path}/scenes/${sceneId}/draft`, {}),
    one.device.post("/api/games", { settings: { name: "Otra" } }),
  ];
  expect(await Promise.all(refused.map(verdict))).toEqual(refused.map(() => "507 site-full"));
  expect((await ok((await signIn(site, "Uno")).get("/api/home"))).storage).toBe("full");
  expect(await verdict(one.device.post("/api/unsubscribe?token=x"))).toMatch(/^40\d/);
  await ok(gm.marksRead(sceneId, (await gm.page(sceneId)).entries[0]?.id ?? ""));
  expect(unpack(await exportOf(gm)).filter(({ entry }) => entry?.kind === "post")).toHaveLength(posts);

  await ok(gm.device.post("/api/site/storage", { megabytes: 100 }));
  await one.does("write-post", post, "once");
});

test("no deadline runs while the site is full, even across a restart", async () => {
  const { site, gm, one, sceneId } = await openTable();
  await gm.does("intrude", { sceneId, characterId: one.characterId, intrusion: { teaser: "Cruje", text: "Cede" } });
  site.now += 20 * HOUR;
  await site.server.sweep();
  await tighten(gm.device);
  await fill(one, sceneId);
  await site.server.sweep();
  for (const pass of [() => site.server.sweep(), () => site.restart()]) {
    site.now += 50 * HOUR;
    await pass();
  }

  await ok(gm.device.post("/api/site/storage", { megabytes: 100 }));
  await site.server.sweep();
  expect((await one.game()).view.decisions).toMatchObject([{ kind: "intrusion", deadline: site.now + 4 * HOUR }]);
});

test("deleting a game gives its room back", async () => {
  const { site, gm, one, sceneId } = await openTable();
  const hoard = await startGame(one.device, "El acopio");
  const store = await hoard.makes("create-scene", { scene: { name: "El almacén" } });
  await tighten(gm.device);
  await fill(hoard, store);
  await ok(gm.device.post(`/api/site/games/${hoard.gameId}/delete`, { password: PASSWORD }));
  await site.server.sweep();
  await one.does("write-post", longPost(sceneId));
  expect((await ok(gm.device.get("/api/home"))).storage).toBeUndefined();
});
