import { expect, test } from "vitest";
import { Party, sheet } from "../testkit/party.ts";

test("a sheet is returned with a note, mended, handed in again and approved; only then do others see it", () => {
  const game = new Party();
  game.join("p4");
  const characterId = game.do("p4", "create-character", { sheet: sheet("Late", { notes: "A secret" }) });
  const review = () => ({ decisionId: game.decision("gm", "sheet-review") });
  expect(game.try("gm", "review-character", { ...review(), verdict: "returned" })).toEqual({
    code: "required",
    field: "note",
  });
  game.do("gm", "review-character", { ...review(), verdict: "returned", note: "Too strong" });
  expect(game.card("p4", "review").note).toBe("Too strong");
  expect(game.try("p4", "roll-dice", { sceneId: game.sceneId, characterId, dice: "d6" })).toMatchObject({
    code: "not-approved",
  });
  game.do("p4", "edit-character", { characterId, changes: { effort: 1 } });
  game.do("p4", "resubmit-character", { decisionId: game.decision("p4", "sheet-returned") });
  expect(JSON.stringify([game.view("p1"), game.timeline("p1")])).not.toContain("Late");

  game.do("gm", "review-character", { ...review(), verdict: "approved" });
  expect(game.view("p1").characters.at(-1)).toMatchObject({ name: "Late", sheet: null });
  expect(game.timeline("gm").filter(({ kind }) => kind === "edit")).toEqual([]);
});

test("after approval a player's edit is logged for the GM, and leaves alone what it does not name", () => {
  const game = new Party({
    skills: [{ name: "Climbing", level: "trained" }],
    gear: [{ name: "Rope", quantity: 1, note: "" }],
  });
  game.task({}, { effort: 1 }, 12);
  game.do("p1", "edit-character", {
    characterId: game.hero,
    changes: { maxPools: { speed: 8 }, skills: [{ name: "Climbing", level: "specialized" }], gear: [] },
  });
  expect(game.card("gm", "edit").changes).toEqual([
    { field: "pools.speed", item: null, from: 10, to: 8 },
    { field: "maxPools.speed", item: null, from: 10, to: 8 },
    { field: "skills.level", item: "Climbing", from: "trained", to: "specialized" },
    { field: "gear", item: "Rope", from: "Rope", to: null },
  ]);
  expect(game.might).toBe(7);
  expect(() => game.card("p2", "edit")).toThrow();
  expect(game.try("p2", "edit-character", { characterId: game.hero, changes: { xp: 9 } })).toEqual({
    code: "forbidden",
  });
});

test("a second character needs the GM's leave, or the death of the first", () => {
  const game = new Party();
  expect(game.try("p1", "create-character", { sheet: sheet("Second") })).toEqual({ code: "one-character-only" });
  game.adjust({ track: "dead" });
  const characterId = game.do("p1", "create-character", { sheet: sheet("Second") });
  expect(game.try("p1", "remove-character", { characterId: game.hero })).toMatchObject({ code: "already-approved" });
  game.do("p1", "remove-character", { characterId });
  expect([game.owed("gm"), game.card("p1", "review").status]).toEqual([[], "discarded"]);
});

const suit = { rating: 1, speedCost: 0, suit: true, worn: true };

test.each([
  [{ pools: { might: 11, speed: 10, intellect: 10 } }, "over-maximum", "sheet.pools.might"],
  [
    { skills: ["Percepción", "percepcion"].map((name) => ({ name, level: "trained" as const })) },
    "duplicate",
    "sheet.skills.1.name",
  ],
  [{ armor: ["Mail", "Plate"].map((name) => ({ name, ...suit })) }, "one-suit", "sheet.armor.1.worn"],
])("a sheet that contradicts itself is refused at the field: %j", (changes, code, field) => {
  const game = new Party({}, { severalCharacters: true });
  expect(game.try("p1", "create-character", { sheet: sheet("Second", changes) })).toMatchObject({ code, field });
});
