import { expect, test } from "vitest";
import { Skirmish } from "../../table/testkit/skirmish.ts";
import { holdsIn } from "../rolls/teamwork.ts";
import { alliesToCome } from "./holding.ts";
import { likeliestFirst } from "./scenes.ts";

function toCome(game, memberId, audience?) {
  const view = game.view(memberId);
  const character = view.characters.find(({ id }) => id === game.hero);
  return alliesToCome({ view, sceneId: game.sceneId, character }, audience).map(({ id }) => id);
}

test("team.help: a roll can be held for the living who can see it", () => {
  const game = new Skirmish();
  expect(toCome(game, "p1")).toEqual([game.ally, game.third]);
  expect(toCome(game, "p1", [game.third])).toEqual([game.third]);
  game.adjust({ track: "dead" }, game.ally);
  expect(toCome(game, "gm")).toEqual([game.third]);
});

test("team.help: in a fight it is held only for those who have yet to act", () => {
  const game = new Skirmish().fight();
  game.manoeuvre("p2", { kind: "pass" });
  expect(toCome(game, "p1")).toEqual([game.third]);
  game.manoeuvre("p3", { kind: "pass" });
  expect(toCome(game, "p1")).toEqual([]);
  expect(game.refusal("p1", "attack", game.aim("p1", { team: { kind: "hold", for: "help" } }))).toBe("no-allies");
});

test("team.complement: the GM, acting for a character, cannot join a roll that was whispered to others", () => {
  const game = new Skirmish();
  const task = { npcId: game.npc(), title: "Lore", stat: "might", commitment: {} } as const;
  const team = { kind: "hold", for: "complement" } as const;
  game.do("p2", "attempt-task", { ...game.as("p2"), ...task, audience: [game.third], team });
  const view = game.view("gm");
  const holds = (id) =>
    holdsIn({ view, sceneId: game.sceneId, character: view.characters.find((each) => each.id === id) });
  expect([holds(game.hero).length, holds(game.third).length]).toEqual([0, 1]);
});

test("a card is likeliest to go in the newest story scene, and in a hidden one only for want of another", () => {
  const scenes = [
    { name: "old", kind: "story", hidden: false },
    { name: "new", kind: "story", hidden: false },
    { name: "hidden", kind: "story", hidden: true },
    { name: "talk", kind: "talk", hidden: false },
  ] as const;
  expect(likeliestFirst(scenes).map(({ name }) => name)).toEqual(["new", "old", "talk", "hidden"]);
});
