import { expect, test } from "vitest";
import { HOUR } from "./common/time.ts";
import { Client, ok, verdict } from "./testkit/client.ts";
import { valuesOf } from "./testkit/database.ts";
import { prose } from "./testkit/samples.ts";
import { signIn, type TestSite } from "./testkit/site.ts";
import { openTable } from "./testkit/table.ts";
import { newPicture, showing } from "./testkit/writing.ts";

async function pass(site: TestSite, days: number): Promise<void> {
  site.now += days * 24 * HOUR;
  await site.server.sweep();
}

test("a picture that nothing shows goes after 30 days, and one in a post, its history, a portrait or a draft stays", async () => {
  const { site, gm, one, sceneId } = await openTable();
  const [unused, deleted, ...kept] = await Promise.all(Array.from({ length: 6 }, () => newPicture(one)));
  const [posted, edited, portrait, drafted] = kept;
  const post = (id: string) =>
    ({ sceneId, speaker: { kind: "member" }, audience: "everyone", note: "", document: showing(id) }) as const;
  await one.does("write-post", post(posted));
  await one.does("edit-post", { entryId: await one.makes("write-post", post(edited)), document: prose("Ya no") });
  await gm.does("delete-post", { entryId: await one.makes("write-post", post(deleted)) });
  await one.does("set-portrait", { holderId: one.characterId, pictureId: portrait });
  await ok(one.device.post(`${one.path}/scenes/${sceneId}/draft`, { key: "k", replaces: [], draft: post(drafted) }));

  const stored = async () => (await valuesOf(site, "select id from pictures")).sort();
  await pass(site, 29);
  expect(await stored()).toEqual([unused, deleted, ...kept].sort());
  await pass(site, 1);
  expect(await stored()).toEqual(kept.sort());
});

test("expired sessions and long-dead links go, and live sessions, used invitations and request keys stay", async () => {
  const { site, gm, sceneId } = await openTable();
  const token = await gm.invites();
  const post = { sceneId, speaker: { kind: "member" }, document: prose("Hola") } as const;
  const { id } = await gm.does("write-post", post, "once");
  await signIn(site, "Uno");
  const inspecting = () => verdict(new Client(site).post("/api/links/inspect", { token }));

  await pass(site, 60);
  await gm.game();
  await pass(site, 43);
  expect(await valuesOf(site, "select token_hash from sessions")).toHaveLength(1);
  expect(await inspecting()).toBe("410 link-expired");

  await pass(site, 1);
  expect(await inspecting()).toBe("404 link-unknown");
  expect((await ok(gm.get("/invitations"))).invitations).toMatchObject([{ status: "used" }, { status: "used" }]);
  expect((await gm.does("write-post", post, "once")).id).toBe(id);
});
