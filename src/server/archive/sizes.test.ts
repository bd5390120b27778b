import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { IMPORT_LIMITS, LIMITS, MEGABYTE } from "../../contract/common/limits.ts";
import { newId } from "../common/random.ts";
import { Client, ok, verdict } from "../testkit/client.ts";
import { query, valuesOf } from "../testkit/database.ts";
import { npc, prose } from "../testkit/samples.ts";
import { PASSWORD } from "../testkit/site.ts";
import { Member, offerTask, openTable } from "../testkit/table.ts";
import { rowCounts } from "./testkit/campaign.ts";
import { exportOf, importInto, type Json, pack, unpack } from "./testkit/files.ts";

/** The game's file, once `grow` has added to its state or its records. */
async function grown(gm: Member, grow: (state: Json, records: Json[]) => void): Promise<Buffer> {
  const [header, ...records] = unpack(await exportOf(gm)).slice(0, -1);
  grow(records.find(({ type }) => type === "game").state, records);
  return pack([header, ...records, { type: "end", records: records.length }]);
}

async function imported({ device }: Member, file: Buffer): Promise<Member> {
  const outcome = (await importInto(device, file)).at(-1);
  expect(outcome).toEqual({ gameId: expect.any(String) });
  return new Member(device, outcome.gameId);
}

/** Adds copies of its last part until there are so many. */
function fillUp(parts: Json, count: number, changes: (index: number) => object = () => ({})): void {
  const all = Object.values<Json>(parts);
  for (let index = all.length; index < count; index += 1) {
    const id = newId();
    parts[id] = { ...all.at(-1), ...changes(index), id };
  }
}

function withOffers(state: Json, count: number): void {
  fillUp(state.open, count);
  const cardIds = Object.keys(state.open);
  fillUp(state.decisions, count, (index) => ({ entryId: cardIds[index] }));
}

test("a game past play's limit on decisions imports, and may settle them but open no more", async () => {
  const table = await openTable();
  await offerTask(table);
  const gm = await imported(
    table.gm,
    await grown(table.gm, (state, records) => {
      withOffers(state, LIMITS.decisions + 1);
      records.unshift(...Object.values(state.open).map((entry) => ({ type: "entry", entry })));
    }),
  );
  const { scenes, characters, decisions } = (await gm.game()).view;
  expect(decisions).toHaveLength(2_001);
  const [sceneId = "", characterIds] = [scenes[0]?.id, characters.slice(0, 1).map(({ id }) => id)];
  const offer = () =>
    gm.tries("offer-task", { sceneId, title: "Otra", characterIds, rating: { stat: "might", difficulty: 3 } });

  expect(await verdict(offer())).toBe("409 too-many-decisions");
  await gm.writes(sceneId, "Un momento");
  for (const { id } of decisions.slice(0, 2)) await gm.does("settle-decision", { decisionId: id });
  expect([await verdict(offer()), await verdict(offer())]).toEqual(["200", "409 too-many-decisions"]);
});

test("a game with all its seats and 600 characters imports, and takes a newcomer only in an old seat", async () => {
  const table = await openTable();
  const file = await grown(table.gm, (state) => {
    fillUp(state.members, LIMITS.members);
    fillUp(state.characters, 600);
  });
  const gm = await imported(table.gm, file);
  const join = (token: string) =>
    verdict(new Client(table.site).post("/api/join", { token, account: { name: "Tres", password: PASSWORD } }));
  expect(await join(await gm.invites())).toBe("409 too-many-members");
  const { url } = await ok(
    gm.device.post(`${gm.path}/invitations`, { memberId: (await gm.game()).view.members[5]?.id }),
  );
  expect(await join(new URL(url).hash.slice(1))).toBe("200");
  await imported(gm, await exportOf(gm));
});

test("play stops a state at its weight, and the heaviest imports", async () => {
  const { gm, one } = await openTable();
  const text = "ñ".repeat(LIMITS.text);
  await gm.does("create-npc", { npc: npc({ description: text, notes: text }) });
  const heavy = await imported(gm, await grown(gm, (state) => fillUp(state.npcs, 400)));
  const adding = () => verdict(heavy.tries("create-npc", { npc: npc({ description: text, notes: text }) }));
  let added = 0;
  while (added < 20 && (await adding()) === "200") added += 1;
  expect(added).toBeGreaterThan(0);
  expect(await adding()).toBe("409 game-too-large");

  await imported(one, await exportOf(heavy));
  await heavy.does("remove-npc", { npcId: (await heavy.game()).view.npcs[0]?.id ?? "" });
  expect(await adding()).toBe("200");
});

test("as many encounters as play allows import, however much they weigh together", async () => {
  const { gm } = await openTable();
  const groups = Array.from({ length: LIMITS.foes }, () => ({ npc: npc(), count: 1, distance: "short" as const }));
  for (let count = 0; count < LIMITS.encounters; count += 1)
    await gm.does("save-encounter", { encounter: { name: `Oleada ${count}`, notes: "", foes: { groups } } });
  const copy = await imported(gm, await exportOf(gm));
  expect((await copy.game()).view.encounters).toHaveLength(LIMITS.encounters);
});

test("a story stops at its last entry, and can still be left", async () => {
  const { site, one, sceneId } = await openTable();
  await query(site, `update games set last_position = ${LIMITS.entries - 1}`);
  await one.writes(sceneId, "Fin");
  const post = { sceneId, speaker: { kind: "member" }, document: prose("Epílogo") } as const;
  expect(await verdict(one.tries("write-post", post))).toBe("409 story-too-long");
  expect(await valuesOf(site, "select last_position from games")).toEqual([LIMITS.entries]);
  await one.does("leave-game", {});
});

test("a state that no play reaches is refused as too large, not as damaged", async () => {
  const table = await openTable();
  await offerTask(table);
  for (const grow of [
    (state: Json) => fillUp(state.members, IMPORT_LIMITS.members + 1),
    (state: Json) => fillUp(state.decisions, IMPORT_LIMITS.decisions + 1),
    (state: Json) => Object.assign(Object.values<Json>(state.characters)[0], { items: Array(100_000).fill(0) }),
  ])
    expect((await importInto(table.gm.device, await grown(table.gm, grow))).at(-1).code).toBe("export-too-intricate");
});

test("only the site's room bounds a file, and one that runs out of it leaves nothing", async () => {
  const { site, gm, sceneId } = await openTable();
  const limit = (megabytes: number) => ok(gm.device.post("/api/site/storage", { megabytes }));
  await gm.writes(sceneId, "Hola");
  const file = await grown(gm, (_, records) => {
    const { entry } = records.find(({ entry }) => entry?.kind === "post");
    for (let posts = 0; posts < 50; posts += 1) {
      const document = prose(randomBytes(30_000).toString("base64"));
      records.unshift({ type: "entry", entry: { ...entry, id: newId(), document } });
    }
  });
  await limit(10_000);
  expect(await verdict(gm.device.post("/api/imports", { bytes: 3_000 * MEGABYTE }))).toBe("200");

  await limit(5);
  const before = await rowCounts(site);
  expect((await importInto(gm.device, file)).at(-1)).toEqual({ code: "site-nearly-full" });
  await site.server.sweep();
  expect(await rowCounts(site)).toEqual({ ...before, imports: 0 });
  await limit(20);
  await imported(gm, file);
});

test("files that come together are read one after the other", async () => {
  const { gm, one } = await openTable();
  const file = await exportOf(gm);
  const copies = await Promise.all([imported(gm, file), imported(one, file)]);
  for (const copy of copies) expect((await copy.game()).view.characters).toHaveLength(2);
});

test("a scene is read for the book ten pages at a time, in order, without what its reader may not see", async () => {
  const { gm, one, sceneId } = await openTable();
  await gm.writes(sceneId, "Hola");
  const copy = await imported(
    one,
    await grown(gm, (_, records) => {
      const { entry } = records.find(({ entry }) => entry?.kind === "post");
      const posts = Array.from({ length: 400 }, (_, index) => ({ ...entry, id: newId(), note: String(index) }));
      records.unshift(...posts.map((entry) => ({ type: "entry", entry })));
    }),
  );
  const path = `/scenes/${(await copy.game()).view.scenes[0]?.id}/stretch`;
  const last = await ok(copy.get(path));
  const first = await ok(copy.get(`${path}?before=${last.entries[0].id}`));
  expect([first.entries.length, first.older, last.entries.length, last.older]).toEqual([101, false, 300, true]);
  const notes = [...first.entries, ...last.entries].map(({ note }) => note);
  expect(notes).toEqual([...Array.from({ length: 400 }, (_, index) => String(index)), ""]);

  await gm.writes(sceneId, "Para nadie", []);
  expect((await ok(one.get(`/scenes/${sceneId}/stretch`))).entries).toHaveLength(1);
});
