import { expect, test } from "vitest";
import { materials, Pack, ROD } from "../testkit/pack.ts";

const DAY = 28 * 60;
const RAFT = { work: "make", thing: { kind: "other", name: "Raft", level: 2 } } as const;

test("a project waits for the GM, who may deny it; its player may give it up", () => {
  const table = new Pack();
  const propose = () => table.do("p1", "propose-project", { ...table.acting, goal: RAFT });
  propose();
  const decisionId = table.decision("gm", "project-review");
  expect(table.try("p1", "work-project", { decisionId, commitment: {} })).toEqual({ code: "decision-closed" });
  expect(table.try("p2", "drop-project", { decisionId })).toEqual({ code: "forbidden" });
  table.do("gm", "drop-project", { decisionId, note: "No trees" });
  expect(table.card("p1", "project")).toMatchObject({ status: "denied", note: "No trees" });

  propose();
  table.do("gm", "approve-project", { decisionId: table.decision("gm", "project-review") });
  table.do("p1", "drop-project", { decisionId: table.decision("p1", "project") });
  expect(table.card("p1", "project").status).toBe("abandoned");
  expect([table.state.open, table.state.decisions]).toEqual([{}, {}]);
});

test("craft.difficulty, craft.time: a level 3 artifact is difficulty 8, whose time the GM has to set", () => {
  const table = new Pack();
  const goal = { work: "make", thing: { kind: "artifact", name: "Lens", level: 3 } } as const;
  expect(table.try("gm", "set-up-project", { ...table.acting, goal })).toEqual({
    code: "required",
    field: "terms.minutes",
  });
  table.setUp(goal, { terms: { minutes: 400 * DAY } });
  expect(table.card("p1", "project").terms).toEqual({
    stat: "intellect",
    difficulty: 8,
    minutes: 400 * DAY,
    xp: 3,
    materials: [1, 2, 3],
    retryMaterials: [3],
    skill: null,
    tools: "",
  });
});

test("craft.difficulty: for art the GM raises it, and the time follows; she may name another stat", () => {
  const table = new Pack();
  table.setUp({ ...RAFT, art: true }, { terms: { difficulty: 4, stat: "speed" }, supply: materials(1, 2) });
  table.work({ effort: 1 }, 9);
  expect(table.card("p1", "task")).toMatchObject({ outcome: "success", final: { target: 9 } });
  expect([table.sheet(table.hero).pools.speed, table.character().pending]).toEqual([7, 2 * DAY]);
});

test("craft.requirements: a degree of skill and tools are asked for before any die", () => {
  const table = new Pack({ skills: [{ name: "Carpentry", level: "trained" }] });
  table.setUp(RAFT, { terms: { skill: "specialized", tools: "saw", materials: [] } });
  const work = (skills: string[]) => table.try("p1", "work-project", table.attempt({ skills }));
  expect(work(["Carpentry"])).toEqual({ code: "needs-tools", params: { name: "saw" } });
  table.adjust({ gear: [{ name: "Rusty Saw", quantity: 1, note: "" }] });
  expect(work(["Carpentry"])).toEqual({ code: "needs-specialized", field: "commitment.skills" });

  const stale = table.attempt({ skills: ["Carpentry"] });
  table.do("gm", "approve-project", { decisionId: stale.decisionId, terms: { skill: "trained" } });
  expect(table.try("p1", "work-project", stale)).toEqual({ code: "decision-closed" });
  expect(work([])).toMatchObject({ code: "needs-trained" });
  table.work({ skills: ["Carpentry"] }, 3);
  expect(table.carried()).toEqual(["1 Raft"]);
});

test("craft.materials: one of each level is taken, the player's choice first, and none that is unidentified", () => {
  const table = new Pack();
  table.setUp({ ...RAFT, thing: { ...RAFT.thing, level: 3 } });
  table.give({ ...materials(1)[0], identified: false }, { ...materials(2)[0], quantity: 2 }, ...materials(4));
  expect(table.try("p1", "work-project", table.attempt())).toEqual({
    code: "needs-materials",
    params: { levels: "1, 3" },
  });
  const wood = table.give(...materials(1, 3), { kind: "material", name: "Wood", level: 3 });
  table.dice(9).do("p1", "work-project", { ...table.attempt(), materialIds: [wood] });
  expect(table.carried()).toEqual(["1 Stuff 1", "1 Stuff 2", "1 Stuff 4", "1 Stuff 3", "1 Raft"]);
});

test("a repair takes one material, half the time and no XP, and makes the item work again", () => {
  const table = new Pack();
  const itemId = table.give({ ...ROD, level: 1, depleted: true });
  table.setUp({ work: "repair", itemId }, { supply: materials(1) });
  const repair = table.work({}, 18);
  expect([table.items()[0].depleted, table.carried(), table.xp]).toEqual([false, ["1 Sparker"], 1]);
  expect(table.character().pending).toBe(15 * DAY);
  table.void(repair);
  expect([table.items()[0].depleted, table.carried()]).toEqual([true, ["1 Sparker", "1 Stuff 1"]]);
});

test("craft.tinker: it starts at difficulty 7, and success adds the new use to the item's text", () => {
  const table = new Pack();
  const goal = { work: "tinker", itemId: table.give({ ...ROD, text: "Sparks" }), aim: "Boils water" } as const;
  expect(table.try("p1", "propose-project", { ...table.acting, goal: { ...goal, aim: " " } })).toEqual({
    code: "required",
    field: "goal.aim",
  });
  table.setUp(goal, { terms: { minutes: 60 } });
  expect(JSON.stringify(table.timeline("p2"))).not.toContain("Sparks");
  table.work({ effort: 2 }, 15);
  expect(table.card("p1", "task")).toMatchObject({ terms: { difficulty: 7 }, outcome: "success" });
  expect(table.items()[0].known?.text).toBe("Sparks\n\nBoils water");
});

test("nobody works on an item that they have not identified or no longer carry", () => {
  const table = new Pack();
  const hidden = { work: "repair", itemId: table.give({ ...ROD, identified: false }) } as const;
  expect(table.try("p1", "propose-project", { ...table.acting, goal: hidden })).toEqual({
    code: "not-identified",
    field: "goal.itemId",
  });
  const itemId = table.give({ ...ROD, level: 1 });
  table.setUp({ work: "repair", itemId }, { supply: materials(1) });
  table.do("p1", "remove-item", { characterId: table.hero, itemId });
  expect(table.try("p1", "work-project", table.attempt())).toEqual({ code: "item-gone" });
});

test("a project can be worked on in a later scene, but not in a fight", () => {
  const table = new Pack();
  table.setUp(RAFT, { supply: materials(1, 2) });
  const foes = { existing: [{ npcId: table.npc(), distance: "short" as const }] };
  table.do("gm", "start-fight", { sceneId: table.sceneId, characterIds: [table.hero], foes });
  const sceneId = table.do("gm", "create-scene", { scene: { name: "Camp" } });
  expect(table.try("p1", "work-project", { ...table.attempt(), sceneId })).toEqual({ code: "no-time-to-craft" });
  table.do("gm", "end-fight", { sceneId: table.sceneId });
  table.dice(6).do("p1", "work-project", { ...table.attempt(), sceneId });
  expect(table.card("p2", "task").sceneId).toBe(sceneId);
});

test("craft.time: time spent side by side passes once, when the GM says so", () => {
  const table = new Pack();
  const characterIds = [table.hero, table.ally];
  expect(table.try("gm", "pass-time", { characterIds })).toMatchObject({ code: "no-time-pending" });
  table.setUp(RAFT, { terms: { materials: [] } });
  const first = table.work({}, 6);
  table.setUp(RAFT, { characterId: table.ally, terms: { materials: [], minutes: 90 } });
  table.dice(6).do("p2", "work-project", { decisionId: table.decision("p2", "project"), commitment: {} });
  expect(table.state.clock).toBe(0);
  table.do("gm", "pass-time", { characterIds });
  expect([table.state.clock, table.character().pending, table.character(table.ally).pending]).toEqual([90, 0, 0]);

  // Voiding work whose time passed within another's takes nothing from the clock, nor from what has been spent since.
  table.setUp(RAFT, { terms: { materials: [] } });
  table.work({}, 6);
  expect(table.void(first).reversals.filter(({ what }) => what.kind === "time")).toEqual([]);
  expect([table.state.clock, table.character().pending]).toEqual([90, 60]);
});
