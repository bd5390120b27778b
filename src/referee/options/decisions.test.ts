import { expect, test } from "vitest";
import { Skirmish } from "../../table/testkit/skirmish.ts";
import { owedIn } from "./decisions.ts";

test("a player is led from the intrusion to the defences, by way of each reroll, and then to the action", () => {
  const table = new Skirmish().fight();
  table.npcTurn([table.claw("p1"), table.claw("p1"), table.claw("p2")]).intrude();
  const owed = (sceneId = table.sceneId) => owedIn(table.view("p1"), sceneId).map(({ kind }) => kind);
  expect(owed()).toEqual(["intrusion", "defence", "defence", "action"]);
  table.answerIntrusion(true);
  table.defend("p1", {}, 2);
  expect(owed()).toEqual(["reroll", "defence", "action"]);
  expect(owed("log")).toEqual([]);
});
