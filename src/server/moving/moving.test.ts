import { text as readAll } from "node:stream/consumers";
import { expect, test } from "vitest";
import { STORY_LIMITS } from "../../contract/common/limits.ts";
import { umbriaPage } from "../../formats/stories/testkit/files.ts";
import { exportOf, importInto, linesOf } from "../archive/testkit/files.ts";
import { HOUR } from "../common/time.ts";
import { tighten } from "../owner/testkit/fill.ts";
import { ok, verdict } from "../testkit/client.ts";
import { prose } from "../testkit/samples.ts";
import { addPlayer, Member, openTable } from "../testkit/table.ts";
import {
  accepting,
  confirms,
  lines,
  movesIn,
  postsOf,
  preview,
  range,
  START,
  story,
  textsOf,
} from "./testkit/stories.ts";

const AUTHORS = ["Director", "YSOLT", "Barquero"];
const inTurns = (number: number): string => AUTHORS[number % 3] ?? "";
const show = (gm: Member, sceneId: string) => gm.does("edit-scene", { sceneId, scene: { name: "El vado" } });

test("a story is previewed, and moves in hidden, dated, in its voices, and as news to nobody", async () => {
  const { site, gm, one, sceneId: tower } = await openTable();
  const played = await gm.writes(tower, "Hoy");
  const [mine, theirs] = [await gm.device.stream(gm.gameId), await one.device.stream(gm.gameId)];
  const files = { "vado.json": story("Vado", range(0, 6), inTurns), "charla.json": story("Charla", [50], () => "Eco") };
  const { confirm, outcome } = await preview(gm, files);
  expect(outcome.scenes).toMatchObject([
    { name: "Vado", sceneId: null, fresh: 7, known: 0, firstAt: START, lastAt: START + 6 * 60_000 },
    { name: "Charla", fresh: 1, samples: [{ author: "Eco", document: prose("Línea 50") }] },
  ]);
  expect(outcome.authors).toEqual([
    { name: "Director", posts: 3, suggested: { kind: "narrator" }, because: null },
    { name: "YSOLT", posts: 2, suggested: { kind: "character", id: one.characterId }, because: "name" },
    { name: "Barquero", posts: 2, suggested: { kind: "new-npc", name: "Barquero" }, because: null },
    { name: "Eco", posts: 1, suggested: { kind: "new-npc", name: "Eco" }, because: null },
  ]);

  site.now += HOUR;
  const body = { ...accepting(outcome), scenes: [{ key: outcome.scenes[0].key, name: "El vado" }] };
  expect(await confirms(gm, confirm, { ...body, authors: [] })).toEqual({ code: "required", field: "authors" });
  const { scenes } = await confirms(gm, confirm, body);
  expect(scenes).toMatchObject([{ added: 7, withheld: 0 }]);
  expect((await confirms(gm, confirm, body)).scenes).toMatchObject([{ added: 0 }]);
  const [{ sceneId }] = scenes;
  const { view } = await gm.game();
  expect(view.scenes).toMatchObject([{ id: tower }, { id: sceneId, name: "El vado", hidden: true }]);
  expect(view.npcs).toMatchObject([{ name: "Barquero" }]);
  expect((await postsOf(gm, sceneId)).slice(0, 3)).toMatchObject([
    { at: START, imported: true, authorId: null, speaker: { kind: "narrator" } },
    { at: START + 60_000, speaker: { kind: "character", id: one.characterId, name: "Ysolt" } },
    { speaker: { kind: "npc", name: "Barquero" } },
  ]);
  expect(await verdict(one.get(`/scenes/${sceneId}/entries`))).toBe("404 not-found");

  await one.marksRead(tower, played);
  await show(gm, sceneId);
  await theirs.until(() => theirs.messages.length > 1);
  expect(theirs.messages.slice(1)).toMatchObject([{ update: { scenes: { put: [{ id: sceneId }] } } }]);
  expect(mine.addedIds()).toEqual([]);
  const later = await addPlayer(site, gm, "Tres");
  for (const member of [gm, one, later]) {
    expect(await textsOf(member, sceneId)).toEqual(lines(range(0, 6)));
    expect((await member.game()).unread[sceneId]).toBeUndefined();
    expect((await ok(member.get("/latest"))).post.id).toBe(played);
  }
  expect((await one.game()).view).toMatchObject({ npcs: [], decisions: [] });
  expect((await ok(gm.get("/activity"))).players).toMatchObject(Array(3).fill({ lastPostAt: null }));
  expect(await ok(one.marksRead(sceneId, (await postsOf(one, sceneId))[3].id))).toEqual({ unread: 0 });
});

test("later files add only what is new, in its place and unseen, also after the game has moved", async () => {
  const { gm, one } = await openTable();
  const voices = { Barquero: { kind: "character", id: one.characterId } } as const;
  const { sceneId } = await movesIn(gm, { "2.json": story("Vado", range(40, 79), inTurns) }, voices);
  await show(gm, sceneId);
  await one.marksRead(sceneId, await gm.writes(sceneId, "Leído"));
  const unread = await gm.writes(sceneId, "Sin leer");
  const [first, second] = await postsOf(gm, sceneId);
  await gm.does("delete-post", { entryId: second.id });

  const { confirm, outcome } = await preview(gm, { "1.json": story("Vado", range(0, 45), inTurns) });
  expect(outcome.scenes).toMatchObject([{ name: "El vado", sceneId, shown: true, fresh: 40, known: 6 }]);
  expect(outcome.authors.at(-1)).toMatchObject({ name: "Barquero", suggested: voices.Barquero, because: "earlier" });
  expect((await confirms(gm, confirm, accepting(outcome))).scenes).toMatchObject([{ added: 40, withheld: 40 }]);
  const without41 = (numbers: number[]): string[] => [...lines(numbers.filter((n) => n !== 41)), "Leído", "Sin leer"];
  expect(await textsOf(gm, sceneId)).toEqual(without41(range(0, 79)));
  expect(await textsOf(one, sceneId)).toEqual(without41(range(40, 79)));
  expect(await one.page(sceneId, `?before=${first.id}`)).toMatchObject({ entries: [], firstUnreadId: unread });

  const { gameId } = (await importInto(gm.device, await exportOf(gm))).at(-1);
  const there = new Member(gm.device, gameId);
  const again = await movesIn(there, { "all.json": story("Vado", range(-2, 81), inTurns) });
  expect(again.added).toBe(4);
  expect(await textsOf(there, again.sceneId)).toEqual(without41(range(-2, 81)));
});

test("the text beside a post outlives an edit and the game's export", async () => {
  const { gm } = await openTable();
  const files = { "a.html": umbriaPage("Vado", [{ id: 1, beside: "<div>Para Ysolt</div>" }]) };
  const [{ id }] = await postsOf(gm, (await movesIn(gm, files)).sceneId);
  await gm.does("edit-post", { entryId: id, document: prose("Otra") });
  const there = new Member(gm.device, (await importInto(gm.device, await exportOf(gm))).at(-1).gameId);
  const { sceneId } = await movesIn(there, files);
  expect(await postsOf(there, sceneId)).toMatchObject([{ text: "Otra", aside: "Para Ysolt" }]);
});

test("posts of one instant make room for others, and are still found", async () => {
  const { gm } = await openTable();
  const atOnce = (numbers: number[]) => story("Vado", numbers).replace(/"at":"[^"]+"/g, '"at":"2021-03-07T20:00:00Z"');
  const { sceneId } = await movesIn(gm, { "a.json": atOnce([1, 4, 5, 777]) });
  await gm.does("delete-post", { entryId: (await postsOf(gm, sceneId))[2].id });
  await movesIn(gm, { "b.json": atOnce([0, 1, 2, 3, 4, 5, 6, 777]) });
  expect(await textsOf(gm, sceneId)).toEqual(lines([0, 1, 2, 3, 4, 6, 777]));
  expect((await ok(gm.get("/search?q=777"))).found).toMatchObject([{ sceneId }]);
  expect((await ok(gm.get("/search?q=linea"))).found).toHaveLength(7);
});

test("two at once add each post once, and a hand-over of the chair stops one midway", async () => {
  const { gm, one } = await openTable();
  const { confirm, outcome } = await preview(gm, { "a.json": story("Vado", range(1, 250)) });
  const ends = await Promise.all([1, 2].map(() => confirms(gm, confirm, accepting(outcome))));
  const [{ sceneId }] = ends.find(({ scenes }) => scenes).scenes;
  expect(await textsOf(gm, sceneId)).toEqual(lines(range(1, 250)));

  const files = { "b.json": story("Vado", range(1, 1500)) };
  const [long, memberId] = [await preview(gm, files), (await one.game()).view.me.id];
  const answer = await gm.device.open("POST", long.confirm, JSON.stringify(accepting(long.outcome)));
  await gm.does("hand-chair", { memberId });
  expect(linesOf(await readAll(answer)).at(-1)).toEqual({ code: "forbidden" });
  expect((await movesIn(one, files)).added).toBeLessThan(1250);
  expect(await textsOf(one, sceneId)).toEqual(lines(range(1, 1500)));
});

test("an import that fills the site stops whole, and goes on once there is room", async () => {
  const { gm } = await openTable();
  const { confirm, outcome } = await preview(gm, { "a.json": story("Vado", range(1, 3000)) });
  await tighten(gm.device);
  expect(await confirms(gm, confirm, accepting(outcome))).toEqual({ code: "site-nearly-full" });
  await ok(gm.device.post("/api/site/storage", { megabytes: 100 }));
  const [{ sceneId }] = (await confirms(gm, confirm, accepting(outcome))).scenes;
  expect(await textsOf(gm, sceneId)).toEqual(lines(range(1, 3000)));
});

test("what is no story, too large, lapsed or meant for a library is refused, and imports nothing", async () => {
  const { gm } = await openTable();
  const before = await gm.game();
  const bad = await preview(gm, { "a.json": story("Vado", [1]), "notas.txt": "Comprar sal" });
  expect(bad.outcome).toMatchObject({ unreadable: { file: "notas.txt", reason: "unknown" } });
  const huge = gm.device.post(`${gm.path}/stories`, { bytes: STORY_LIMITS.bytes + 1 });
  expect(await verdict(huge)).toBe("413 story-too-large");

  const { confirm, outcome } = await preview(gm, { "a.json": story("Vado", [1]) });
  const asPacks = confirm.replace(`${gm.path}/stories`, "/api/library/imports");
  expect(await verdict(gm.device.post(asPacks))).toBe("404 packs-lapsed");
  const stranger = accepting(outcome, { Director: { kind: "npc", id: "nobody" } });
  expect(await confirms(gm, confirm, stranger)).toEqual({ code: "not-found", field: "authors.0.voice" });
  await ok(gm.device.post(`${gm.path}/stories`, { bytes: 1 }));
  expect(await verdict(gm.device.post(confirm, accepting(outcome)))).toBe("404 packs-lapsed");
  expect(await gm.game()).toEqual(before);
});
