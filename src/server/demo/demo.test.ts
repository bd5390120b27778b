import { expect, onTestFinished, test } from "vitest";
import { plainText } from "../../referee/text/document.ts";
import { startDemo } from "../index.ts";
import { Client, ok, verdict } from "../testkit/client.ts";
import { listPages, readPage } from "../testkit/codex.ts";
import { Member } from "../testkit/table.ts";
import { TEXTS } from "./texts.ts";

async function visit(language: "es" | "en") {
  const demo = await startDemo({ port: 0, language });
  onTestFinished(demo.close);
  const device = new Client(demo);
  const session = await ok(device.get("/api/session"));
  const { games } = await ok(device.get("/api/home"));
  return { demo, device, session, visitor: new Member(device, games[0].view.id) };
}

test.each([
  ["es", "El reloj de sal"],
  ["en", "The Salt Clock"],
] as const)("in %s, a visitor starts as a player in a game under way", async (language, name) => {
  const { view } = await (await visit(language)).visitor.game();
  expect(view).toMatchObject({ header: { settings: { name } }, me: { role: "player" } });
  expect(view.npcs).toMatchObject([
    { kind: "creature", level: null },
    { kind: "creature", level: null },
    { kind: "object", level: null },
    { kind: "creature", level: null, health: null, fallen: true },
    { kind: "creature", level: null, health: null, fallen: false },
    { kind: "creature", level: null, health: null, fallen: false },
    ...Array.from({ length: 6 }, () => ({ kind: "creature", level: null, health: null, fallen: false })),
  ]);
});

test.each(["es", "en"] as const)(
  "in %s, it shows a move, a cypher, a companion, a horde and a library",
  async (language) => {
    const { device, session, visitor } = await visit(language);
    const { library, companion, horde } = TEXTS[language];
    await ok(device.post("/api/demo/seat", { accountId: session.seats[0].accountId }));
    const { view } = await visitor.game();
    const [guide, scholar] = view.characters;

    const { entries } = await visitor.page(view.fights[0].id, "?latest=true");
    expect(entries.flatMap(({ moves }) => moves ?? [])).toEqual([library.swing.name]);
    expect(guide.items).toMatchObject([{ kind: "cypher", known: { effects: [{ kind: "attack", area: true }] } }]);
    const heard = (await visitor.page(view.scenes[0].id, "?latest=true")).entries.find(({ outcome }) => outcome);
    expect([scholar.items, JSON.stringify(heard.modifiers)]).toEqual([[], expect.stringContaining(library.wax.name)]);
    expect(view.npcs.filter(({ companionOf }) => companionOf === scholar.id)).toMatchObject([{ name: companion.name }]);
    expect(view.npcs.filter(({ name }) => name.startsWith(horde.foe.name))).toHaveLength(6);

    const { found } = await ok(device.get("/api/library"));
    const kinds = new Set(found.map(({ entry }: { entry: { kind: string } }) => entry.kind));
    expect(kinds).toEqual(new Set(["ability", "weapon", "gear", "cypher", "creature", "table"]));
  },
);

test.each(["es", "en"] as const)("in %s, posts link to a codex of which each seat knows its part", async (language) => {
  const { device, session, visitor } = await visit(language);
  const { tower, knot } = TEXTS[language].pages;
  const seen = [];
  for (const { accountId } of session.seats) {
    await ok(device.post("/api/demo/seat", { accountId }));
    const pages = await listPages(visitor);
    const { parts, appearsIn } = await readPage(visitor, pages.find(({ name }) => name === tower.name)?.id ?? "");
    expect(appearsIn.scenes).toMatchObject([{ count: 2 }]);
    seen.push([parts.map(({ document }) => plainText(document)), pages.some(({ name }) => name === knot.name)]);
  }
  expect(seen).toEqual([
    [[tower.text, tower.heard, tower.secret], true],
    [[tower.text], true],
    [[tower.text, tower.heard], false],
    [[tower.text], true],
  ]);
});

test("each seat has something to answer, and sees its own part of the story", async () => {
  const { device, session, visitor } = await visit("es");
  const seen = [];
  for (const { accountId, gm } of session.seats) {
    await ok(device.post("/api/demo/seat", { accountId }));
    const { view } = await visitor.game();
    const { entries } = await visitor.page(view.scenes[0]?.id ?? "");
    expect(entries).toContainEqual(expect.objectContaining({ kind: "task", outcome: "success" }));
    expect(entries.at(-1)?.at).toBeLessThan(Date.now());
    const whispers = entries.filter(({ kind, audience }) => kind === "post" && audience !== "everyone");
    const waiting = view.decisions.filter(({ mine }) => mine).map(({ kind }) => kind);
    seen.push({ gm, scenes: view.scenes.length, whispers: whispers.length, waiting });
  }
  expect(seen).toEqual([
    { gm: true, scenes: 4, whispers: 1, waiting: ["proposal"] },
    { gm: false, scenes: 3, whispers: 1, waiting: ["reply", "offer", "action", "defence", "defence", "defence"] },
    {
      gm: false,
      scenes: 3,
      whispers: 0,
      waiting: ["reply", "intrusion", "companion-action", "companion-defence", "companion-defence"],
    },
    { gm: false, scenes: 3, whispers: 1, waiting: ["offer", "held"] },
  ]);
});

test("the visitor defends, and then sets off the attack that an ally is holding", async () => {
  const { visitor } = await visit("en");
  const { view } = await visitor.game();
  const sceneId = view.fights[0].id;
  const { entries } = await visitor.page(sceneId);
  const attacks = entries.filter(({ purpose }) => purpose?.kind === "attack");
  expect(attacks.map(({ terms, outcome, purpose }) => [terms.title, outcome, purpose.hits.length])).toEqual([
    ["Shattering note", "success", 3],
    ["Iron-shod pole", "success", 1],
    ["Bone crossbow", "success", 1],
    ["Awl", "success", 1],
  ]);
  expect(entries.at(-1).at).toBeLessThan(Date.now());

  const open = (kind: string) => view.decisions.find((decision) => decision.kind === kind);
  for (const { id, kind } of view.decisions)
    if (kind === "defence") await visitor.does("defend", { decisionId: id, commitment: null });
  const { update } = await visitor.does("attack", {
    sceneId,
    characterId: open("action").characterIds[0],
    attack: { weapon: { kind: "attack", name: "Iron-shod pole" }, targetIds: [open("held").entry.npc.id] },
    commitment: {},
  });
  expect(update.added).toMatchObject([
    { terms: { title: "Bone crossbow" }, modifiers: [{ rule: "team.gang-up" }] },
    { terms: { title: "Iron-shod pole" }, modifiers: [{ rule: "team.gang-up" }] },
  ]);
});

test("a request that set out before a change of seat does not undo it", async () => {
  const { device, session } = await visit("es");
  const lastCookie = device.cookie;
  const { accountId } = session.seats[0];
  await ok(device.post("/api/demo/seat", { accountId }));
  await ok(device.get("/api/home", { cookie: lastCookie }));
  expect((await ok(device.get("/api/session"))).account.id).toBe(accountId);
});

test("it is for this machine alone, and for its own seats", async () => {
  const { demo, device } = await visit("es");
  expect(new URL(demo.url).hostname).toBe("127.0.0.1");
  const foreign = await new Client(demo).get("/api/session", { host: "elsewhere.test" });
  expect([foreign.status, foreign.headers["set-cookie"]]).toEqual([403, undefined]);
  expect(await verdict(device.post("/api/demo/seat", { accountId: "nobody" }))).toBe("404 not-found");
});
