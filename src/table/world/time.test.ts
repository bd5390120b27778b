import { expect, test } from "vitest";
import { MINUTES_PER_DAY } from "../../rules/index.ts";
import { Skirmish } from "../testkit/skirmish.ts";

/** By road, 4.8 km take an hour. */
function journey(game: Skirmish, characterId: string, ...kms: number[]) {
  return { sceneId: game.sceneId, characterIds: [characterId], legs: kms.map((km) => ({ km })), passTime: false };
}

function pending({ state, hero, ally }: Skirmish) {
  return [hero, ally].map((id) => state.characters[id].pending);
}

test("travel.journey: three road legs of 30 km take 2 days 5 h 25 min", () => {
  const game = new Skirmish();
  game.do("gm", "travel", { ...journey(game, game.hero, 30, 30, 30), passTime: true });
  const minutes = 2 * MINUTES_PER_DAY + 5 * 60 + 25;
  expect([game.card("p1", "journey").minutes, game.state.clock]).toEqual([minutes, minutes]);
});

test("travel.journey: nobody sets out in the middle of a fight", () => {
  const game = new Skirmish().fight();
  expect(game.refusal("gm", "travel", journey(game, game.hero, 10))).toBe("no-time-to-travel");
  game.do("gm", "end-fight", { sceneId: game.sceneId });
  expect(game.refusal("gm", "travel", journey(game, game.hero, 10))).toBeNull();
});

test("travel.calendar: what the GM moves the clock on by hand is no longer pending", () => {
  const game = new Skirmish();
  game.do("gm", "travel", journey(game, game.hero, 4.8));
  game.do("gm", "travel", journey(game, game.ally, 14.4));
  game.do("gm", "set-clock", { clock: 120 });
  expect(pending(game)).toEqual([0, 60]);
  game.do("gm", "set-clock", { clock: 110 });
  expect(pending(game)).toEqual([0, 60]);
  game.do("gm", "travel", { ...journey(game, game.hero, 4.8), passTime: true });
  expect([game.state.clock, pending(game)]).toEqual([170, [0, 0]]);
});

test("travel.calendar: time passes once, whoever's is let pass first", () => {
  const game = new Skirmish();
  game.do("gm", "travel", journey(game, game.hero, 4.8));
  game.do("gm", "travel", journey(game, game.ally, 14.4));
  for (const id of [game.hero, game.ally]) game.do("gm", "pass-time", { characterIds: [id] });
  expect(game.state.clock).toBe(180);
});

test("travel.calendar: voiding time that has partly passed gives back only the rest", () => {
  const game = new Skirmish();
  const entryId = game.do("gm", "travel", journey(game, game.hero, 14.4));
  game.do("gm", "set-clock", { clock: 60 });
  game.void(entryId);
  expect([game.state.clock, pending(game)]).toEqual([60, [0, 0]]);
});
