import { expect, test } from "vitest";
import { Party, words } from "../testkit/party.ts";

function posting(game: Party) {
  return { sceneId: game.sceneId, speaker: { kind: "character" as const, id: game.hero }, document: words("Psst") };
}

test("a whisper is for its speaker, its recipients and the GM; to anyone else it is missing", () => {
  const game = new Party();
  const entryId = game.do("p1", "write-post", { ...posting(game), audience: [game.ally] });
  for (const reader of ["p1", "p2", "gm"]) expect(game.card(reader, "post").audience).toEqual([game.hero, game.ally]);
  expect(() => game.card("p3", "post")).toThrow();
  expect(game.try("p3", "delete-post", { entryId })).toEqual(game.try("p3", "delete-post", { entryId: "missing" }));
  expect(game.try("p2", "delete-post", { entryId })).toEqual({ code: "forbidden" });
});

test("a player speaks only as their own character or themselves", () => {
  const game = new Party();
  for (const speaker of [
    { kind: "narrator" },
    { kind: "npc", id: game.npc() },
    { kind: "character", id: game.ally },
  ] as const) {
    expect(game.try("p1", "write-post", { ...posting(game), speaker })).toMatchObject({ code: "forbidden" });
  }
  game.do("p1", "write-post", { ...posting(game), speaker: { kind: "member" }, audience: [] });
  expect(game.card("p1", "post")).toMatchObject({ speaker: { name: "p1" }, audience: ["p1"] });
});

test("a scene is closed to those outside its cast, and to all while hidden", () => {
  const game = new Party();
  game.do("gm", "edit-scene", { sceneId: game.sceneId, scene: { name: "Quay", cast: [game.ally] } });
  expect(game.try("p1", "write-post", posting(game))).toEqual(
    game.try("p1", "write-post", { ...posting(game), sceneId: "missing" }),
  );
  expect(
    game.try("gm", "write-post", { ...posting(game), speaker: { kind: "narrator" }, audience: [game.hero] }),
  ).toMatchObject({ code: "not-in-scene" });
  expect([game.view("p1").scenes.length, game.view("p2").scenes.length]).toEqual([0, 1]);
  game.do("gm", "edit-scene", { sceneId: game.sceneId, scene: { name: "Quay", hidden: true } });
  expect(game.view("p2").scenes).toEqual([]);
});

test("only its author edits a post, and saving it unchanged does not mark it", () => {
  const game = new Party();
  const entryId = game.do("p1", "write-post", posting(game));
  expect(game.try("gm", "edit-post", { entryId, document: words("No") })).toEqual({ code: "forbidden" });
  game.do("p1", "edit-post", { entryId, document: words("Psst") });
  expect(game.card("p2", "post").editedAt).toBeNull();
  game.do("p1", "edit-post", { entryId, document: words("Hey") });
  expect(game.card("p2", "post").editedAt).toBe(game.now);
});

test.each([
  [" ", "required"],
  ["ñ".repeat(50_001), "too-long"],
])("a blank or overlong post is refused (%#)", (text, code) => {
  const game = new Party();
  expect(game.try("p1", "write-post", { ...posting(game), document: words(text) })).toMatchObject({
    code,
    field: "document",
  });
});

test("a post's nodes and links are counted across its paragraphs", () => {
  const game = new Party();
  const post = (paragraphs: number, runs: number, marks?: object[]) => {
    const content = Array(paragraphs).fill({
      type: "paragraph",
      content: Array(runs).fill({ type: "text", text: "a", marks }),
    });
    return game.try("p1", "write-post", { ...posting(game), document: { type: "doc", content } });
  };
  const heavy = { code: "post-too-heavy", field: "document" };
  const link = { type: "link", attrs: { href: "https://example.org/".padEnd(2_000, "a") } };
  expect([post(2, 5_000), post(1, 5_000, [{ type: "bold" }]), post(2, 13, [link])]).toEqual([heavy, heavy, heavy]);
  expect(post(2, 4_999)).not.toHaveProperty("code");
  expect(post(1, 25, [link])).not.toHaveProperty("code");
});

test("free dice are added up, may be for the GM only, and cannot be deleted", () => {
  const game = new Party();
  const roll = { sceneId: game.sceneId, characterId: game.hero, audience: [] };
  expect(game.try("p1", "roll-dice", { ...roll, dice: "two" })).toMatchObject({ code: "invalid-dice", field: "dice" });
  const entryId = game.dice(3, 5).do("p1", "roll-dice", { ...roll, dice: "2D6 - 1" });
  expect(game.card("gm", "roll")).toMatchObject({ expression: "2d6-1", dice: [3, 5], total: 7 });
  expect(() => game.card("p2", "roll")).toThrow();
  expect(game.try("gm", "delete-post", { entryId })).toEqual({ code: "not-found" });
});
