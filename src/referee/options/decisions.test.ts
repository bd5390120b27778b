import { expect, test } from "vitest";
import { Skirmish } from "../../table/testkit/skirmish.ts";
import { dueIn, inPlayOrder, owedIn, windowDecisions } from "./decisions.ts";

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

test("a page asks in the order in which defaults apply, except for a held roll, which asks nothing", () => {
  const played = [
    "reroll",
    "ally-reroll",
    "attack-effect",
    "recovery",
    "initiative",
    "intercept",
    "defence",
    "held",
    "action",
  ];
  const decisions = played.toReversed().map((kind) => ({ kind, mine: true, entry: { sceneId: "dock" } }));
  const kinds = (list) => list.map(({ kind }) => kind);
  expect(kinds(inPlayOrder(decisions))).toEqual(played);
  expect(kinds(owedIn({ decisions }, "dock"))).toEqual([...played.filter((kind) => kind !== "held"), "held"]);
});

test("an intrusion does not hold a window open, but closing the window settles it", () => {
  const table = new Skirmish().fight();
  table.intrude();
  const view = table.view("gm");
  const kinds = (list) => [...new Set(list(view, view.fights[0]).map(({ kind }) => kind))];
  expect([kinds(windowDecisions), kinds(dueIn)]).toEqual([["action"], ["intrusion", "action"]]);
  table.do("gm", "close-window", { sceneId: table.sceneId, round: 0 });
  expect(table.owed("p1")).not.toContain("intrusion");
});
