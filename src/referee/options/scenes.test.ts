import { expect, test } from "vitest";
import { Skirmish } from "../../table/testkit/skirmish.ts";
import { alliesToCome } from "./scenes.ts";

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
