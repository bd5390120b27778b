import { expect, test } from "vitest";
import { Skirmish } from "../../../../table/testkit/skirmish.ts";
import { blankAction, plainAttack } from "../npc-actions/actions.ts";
import { currentPlan } from "./current.ts";
import { deedsOf, withDeed, withDeedChanged } from "./deeds.ts";
import { NO_PLAN } from "./plan.ts";

const npcIds = ["r1", "r2", "r3"];
const horde = withDeed(NO_PLAN, { action: plainAttack("r1", ["ana", "bo"]), npcIds });
const told = ({ actions }) => actions.map(({ npcId, kind, characterIds }) => `${npcId} ${characterIds ?? kind}`);

test("a group's attack is dealt out among its targets, and is read back and changed as one", () => {
  expect(told(horde)).toEqual(["r1 ana", "r2 bo", "r3 ana"]);
  const [deed, ...others] = deedsOf(horde.actions, npcIds);
  expect([deed.npcIds, deed.action.characterIds, others]).toEqual([npcIds, ["ana", "bo"], []]);
  expect(told(withDeedChanged(horde, deed, plainAttack("r1", ["cy"])))).toEqual(["r1 cy", "r2 cy", "r3 cy"]);
});

test("a member's own action replaces its share, a move comes first, and a second action can be added", () => {
  const one = (action, besides = false) => told(withDeed(horde, { action, npcIds: ["r2"] }, besides));
  expect(one(blankAction("flee", "r2"))).toEqual(["r1 ana", "r2 flee", "r3 ana"]);
  expect(one(blankAction("move", "r2"))).toEqual(["r2 move", "r1 ana", "r2 bo", "r3 ana"]);
  expect(one(plainAttack("r2", ["cy"]), true)).toEqual(["r1 ana", "r2 bo", "r3 ana", "r2 cy"]);
});

test("a draft with nothing spread, as those of 0.1.0 are, opens as it was saved in place of the last turn", () => {
  const game = new Skirmish().fight();
  game.npcTurn([game.claw("p1")]);
  const drafted = { ...NO_PLAN, actions: [plainAttack(game.foe, [game.ally])] };
  expect(currentPlan(game.view("gm"), game.sceneId, drafted)).toEqual(drafted);
  expect(told(currentPlan(game.view("gm"), game.sceneId, null))).toEqual([`${game.foe} ${game.hero}`]);
});
