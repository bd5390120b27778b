import { expect, test } from "vitest";
import { plainNpc } from "../../referee/sheets/plain-npc.ts";
import { PLAYERS, Skirmish } from "../testkit/skirmish.ts";

/** Level 2: target 6, and one sword blow fells it. */
const RATS = { npc: { ...plainNpc("Rat", 2), health: 4, maxHealth: 4 }, count: 3, distance: "immediate" } as const;
const GUARDS = { npc: plainNpc("Guard", 5), count: 2, distance: "long", side: "party" } as const;

function start(game: Skirmish, rest: object = {}) {
  const characterIds = PLAYERS.map((player) => game.pc(player));
  return { sceneId: game.sceneId, characterIds, foes: { groups: [RATS] }, ...rest };
}

const names = (game: Skirmish, who = "gm") => game.view(who).npcs.map(({ name }) => name);

/** All three act before the rats. */
function infested(groups: object[] = [RATS]) {
  const game = new Skirmish();
  game.dice(18, 18, 18).do("gm", "start-fight", start(game, { opening: "rolled", foes: { groups } }));
  game.foes = game.view("gm").npcs.map(({ id }) => id);
  return game;
}

test("fight.initiative: rolled for all, it is against the foes alone, costs nothing and asks nothing", () => {
  const game = new Skirmish();
  const pools = game.pools("p2");
  game.dice(6, 5, 12).do("gm", "start-fight", start(game, { opening: "rolled", foes: { groups: [RATS, GUARDS] } }));
  expect(PLAYERS.map((player) => game.owed(player))).toEqual([["action"], [], ["action"]]);
  expect(game.pools("p2")).toEqual(pools);
  expect(game.card("p1", "task").by).toBe("gm");
});

test("fight.initiative: an ambush opens with the NPC turn, and no standing order rolls", () => {
  const game = new Skirmish();
  game.order("p1", { initiative: true });
  game.do("gm", "start-fight", start(game, { opening: "ambush" }));
  expect([game.owed("p1"), game.owed("gm")]).toEqual([[], ["npc-turn"]]);
  game.foes = game.view("gm").npcs.map(({ id }) => id);
  game.npcTurn([game.claw("p1")]);
  expect(game.owed("p1").toSorted()).toEqual(["action", "defence"]);
});

test("fight.range: an ally keeps a distance, and a fight needs a foe", () => {
  const game = infested([RATS, GUARDS]);
  expect(game.refusal("p1", "attack", game.aim("p1", { targetIds: [game.foes[3]] }))).toBe("out-of-reach");
  const calm = new Skirmish();
  expect(calm.refusal("gm", "start-fight", start(calm, { foes: { groups: [GUARDS] } }))).toBe("needs-foe");
});

test("a turncoat leaves its group, and when the last foe turns nobody owes an action", () => {
  const game = infested();
  const turn = (npcIds: string[]) => game.do("gm", "set-side", { sceneId: game.sceneId, npcIds, side: "party" });
  const groups = () => new Set(game.view("p1").npcs.map(({ group }) => group?.id)).size;
  turn([game.foe]);
  expect([groups(), game.owed("p1")]).toEqual([2, ["action"]]);
  turn(game.foes);
  expect([groups(), game.owed("p1")]).toEqual([1, []]);
  expect(game.card("p1", "ruling").ruling).toMatchObject({ npcs: [{ name: "Rat 2" }, { name: "Rat 3" }] });
});

test("a turncoat's attack on the party is not among what the next turn starts from", () => {
  const game = infested();
  game.npcTurn([game.claw("p1"), game.claw("p2", { npcId: game.foes[1] })]);
  game.do("gm", "set-side", { sceneId: game.sceneId, npcIds: [game.foe], side: "party" });
  expect(game.view("gm").fights[0].lastTurn).toMatchObject([{ npcId: game.foes[1] }]);
});

test("an encounter makes no NPC until it starts, forgets a removed one, and starts once", () => {
  const game = new Skirmish();
  const npcId = game.npc();
  const encounter = { name: "Cellar", notes: "", foes: { existing: [{ npcId, distance: "short" }], groups: [RATS] } };
  const encounterId = game.do("gm", "save-encounter", { encounter });
  game.do("gm", "save-encounter", { encounterId, encounter: { ...encounter, name: "Attic" } });
  game.do("gm", "remove-npc", { npcId });
  expect(game.view("gm")).toMatchObject({ npcs: [], encounters: [{ name: "Attic", foes: { existing: [] } }] });
  expect(game.view("p1").encounters).toEqual([]);

  game.do("gm", "start-fight", start(game, { encounterId }));
  expect([names(game), game.view("gm").encounters]).toEqual([["Rat 1", "Rat 2", "Rat 3"], []]);
  game.do("gm", "end-fight", { sceneId: game.sceneId });
  expect(game.refusal("gm", "start-fight", start(game, { encounterId }))).toBe("encounter-gone");
});

test("the nameless leave with their fight, but not one that is kept or has been given a name", () => {
  const game = infested();
  game.do("gm", "edit-npc", { npcId: game.foes[1], changes: { name: "Whiskers" } });
  game.do("gm", "end-fight", { sceneId: game.sceneId, keep: [game.foes[2]] });
  expect(names(game, "p1")).toEqual(["Whiskers", "Rat 3"]);

  const existing = [{ npcId: game.foes[2], distance: "short" }];
  game.do("gm", "start-fight", start(game, { foes: { existing } }));
  game.do("gm", "end-fight", { sceneId: game.sceneId });
  expect(names(game)).toEqual(["Whiskers", "Rat 3"]);
});

test("a correction reaches a foe that has left, and brings back one that it puts on its feet", () => {
  const game = infested();
  const kill = game.attack("p1", {}, 12);
  const miss = game.attack("p2", { targetIds: [game.foes[1]] }, 4);
  game.do("gm", "end-fight", { sceneId: game.sceneId });
  expect(game.state.npcs).toEqual({});

  game.rerate(miss, 1);
  expect(game.card("gm", "correction").health).toMatchObject([{ npc: { name: "Rat 2" }, from: 4, to: 0 }]);
  expect(game.card("p2", "task", miss).purpose).toMatchObject({ hits: [{ felled: true }] });
  expect(names(game)).toEqual([]);

  game.void(kill);
  game.void(miss);
  expect(game.view("gm").npcs).toMatchObject([
    { name: "Rat 1", health: { now: 4 } },
    { name: "Rat 2", health: { now: 4 } },
  ]);
});
