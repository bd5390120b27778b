import { expect, test } from "vitest";
import { plainNpc } from "../../../../referee/sheets/plain-npc.ts";
import { Skirmish, weapon } from "../../../../table/testkit/skirmish.ts";
import { learnt } from "../../../kit/game/habits.ts";
import { firstOrder } from "./first-order.ts";

function orderOf(table) {
  const view = table.view("p1");
  const roller = { view, sceneId: table.sceneId, character: view.characters.find(({ sheet }) => sheet) };
  return firstOrder(roller, learnt({}, table.hero, table.timeline("p1")));
}

/** The hero's weapon, the foe's place in the fight, and the melee stat. */
function chosen(table) {
  const order = orderOf(table);
  return [order.weapon.name, table.foes.indexOf(order.targetIds[0]), order.meleeStat];
}

test("at first it is the first weapon that reaches anyone, at the nearest foe", () => {
  expect(chosen(new Skirmish().fight({ distance: "short" }, {}))).toEqual(["Sword", 1, "might"]);
  expect(chosen(new Skirmish().fight({ distance: "long" }, { distance: "short" }))).toEqual(["Bow", 1, "might"]);
});

test("then it is the last weapon, at one an ally holds for, or else my attacker, or else my last target", () => {
  const table = new Skirmish().fight({}, {}, {}, {});
  table.attack("p1", { with: "Bow", targetIds: [table.foes[1]] }, 10);
  expect(chosen(table)).toEqual(["Bow", 1, "might"]);
  table.npcTurn([table.claw("p1", { npcId: table.foes[2] })]).defend("p1", {}, 10);
  expect(chosen(table)).toEqual(["Bow", 2, "might"]);
  table.attack("p2", { targetIds: [table.foes[3]], team: { kind: "hold", for: "gang-up" } });
  expect(chosen(table)).toEqual(["Bow", 3, "might"]);
});

test("a fallen foe is passed over, and the stat last used in melee is kept", () => {
  const table = new Skirmish().fight({ health: 1 }, {});
  table.attack("p1", { meleeStat: "speed" }, 10);
  expect(chosen(table)).toEqual(["Sword", 1, "speed"]);
});

test("fight.area: it takes in those who stand with its target", () => {
  const table = new Skirmish({ attacks: [weapon("Bomb", { kind: "ranged", range: "long", area: true })] });
  table.fight({}, { distance: "short" }, {}).attack("p1", { with: "Bomb" }, 10);
  expect(orderOf(table).targetIds).toEqual([table.foes[0], table.foes[2]]);
});

test("of a group it is the one that an ally has hurt, and that is remembered after the round", () => {
  const table = new Skirmish().fight({ distance: "long" });
  const groups = [{ npc: plainNpc("Rat", 3), count: 3, distance: "immediate" }];
  table.do("gm", "add-foes", { sceneId: table.sceneId, foes: { groups } });
  const rats = table.view("p1").npcs.filter(({ group }) => group);
  expect(orderOf(table).targetIds).toEqual([rats[0].id]);
  table.attack("p2", { targetIds: [rats[2].id] }, 10);
  table.npcTurn([]);
  expect(orderOf(table).targetIds).toEqual([rats[2].id]);
});

test("a bow with no arrows is passed over", () => {
  const table = new Skirmish();
  table.adjust({ attacks: [weapon("Bow", { kind: "ranged", range: "long", ammunition: "Arrows" }), weapon("Sword")] });
  expect(chosen(table.fight())).toEqual(["Sword", 0, "might"]);
});

test("outside a fight nobody is aimed at", () => {
  const table = new Skirmish();
  table.foes = [table.npc()];
  expect(chosen(table)).toEqual(["Sword", -1, "might"]);
});

test("an older page of the scene unlearns nothing", () => {
  const table = new Skirmish().fight();
  table.attack("p1", {}, 10);
  const known = { attack: { at: table.now + 1, weapon: "Bow", stat: "speed", foeId: null } };
  expect(learnt(known, table.hero, table.timeline("p1"))).toBe(known);
});
