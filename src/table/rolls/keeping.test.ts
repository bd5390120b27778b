import { expect, test } from "vitest";
import { Skirmish, weapon } from "../testkit/skirmish.ts";

/** The hero has hit the first of two foes and missed the second, is asked about a reroll, and has another action. */
function swept() {
  const game = new Skirmish({ attacks: [weapon("Sweep", { area: true })] }).fight({}, { level: 4 });
  game.attack("p1", { with: "Sweep", targetIds: game.foes }, 9);
  game.grant("p1");
  expect([game.owed("p1").toSorted(), game.health()]).toEqual([["action", "reroll"], 9]);
  return game;
}

test.each([
  ["going on guard", (game) => game.manoeuvre("p1", { kind: "guard" })],
  ["an attack on the foe that it missed", (game) => game.attack("p1", { targetIds: [game.foes[1]] }, 12)],
])("roll.reroll: %s keeps a hit that was waiting", (_, act) => {
  const game = swept();
  act(game);
  expect([game.owed("p1"), game.health()]).toEqual([[], 5]);
});

test("roll.reroll: a defence keeps a hit that was waiting", () => {
  const game = swept();
  game.npcAct([game.claw("p1")]);
  game.defend("p1", {}, 9);
  expect([game.owed("p1"), game.health()]).toEqual([["action"], 5]);
});

test("roll.reroll: whatever is aimed at the foe that it hit has to wait for the answer", () => {
  const game = swept();
  const npcId = game.foe;
  expect([
    game.refusal("p1", "attack", game.aim("p1")),
    game.refusal("p1", "manoeuvre", { ...game.as("p1"), manoeuvre: { kind: "distract", npcId } }),
    game.refusal("p1", "chase", { ...game.as("p1"), npcId, goal: "escape", commitment: {} }),
    game.refusal("p1", "attempt-task", { ...game.as("p1"), npcId, title: "Trip", stat: "might", commitment: {} }),
  ]).toEqual(Array(4).fill("roll-pending"));
});
