import { describe, expect, test } from "vitest";
import { Skirmish } from "../testkit/skirmish.ts";

const DAY = 28 * 60;

function hurt(might: number, speed = 10, track: "hale" | "impaired" = "hale") {
  return new Skirmish({ pools: { might, speed, intellect: 10 }, track, tier: 2 });
}

const rest = (game: Skirmish, step: number, trade = false) => ({ ...game.as("p1"), step, trade });

describe("damage.recovery", () => {
  test.each([
    [1, 7],
    [6, 10],
  ])("with one Pool at 4, a %i and tier 2 bring it to %i, and a second tap rolls nothing", (die, might) => {
    const game = hurt(4);
    game.dice(die).do("p1", "recover", rest(game, 0));
    expect([game.might, game.refusal("p1", "recover", rest(game, 0))]).toEqual([might, "recovery-used"]);
  });

  test("the player splits it, within the roll and the maximums, and a Pool raised from 0 climbs the track", () => {
    const game = hurt(0, 8, "impaired");
    game.dice(3).do("p1", "recover", rest(game, 0));
    const split = (might: number, speed: number) => ({
      decisionId: game.decision("p1", "recovery"),
      split: { might, speed, intellect: 0 },
    });
    expect([split(2, 3), split(4, 2)].map((body) => game.refusal("p1", "spend-recovery", body))).toEqual([
      "too-big",
      "too-many",
    ]);
    game.do("p1", "spend-recovery", split(3, 2));
    expect([game.pools("p1"), game.track]).toEqual([[3, 10, 10], "hale"]);
  });

  test("silence gives it to the lowest Pools", () => {
    const game = hurt(2, 5);
    game.dice(3).do("p1", "recover", rest(game, 0));
    game.wait(24);
    expect(game.pools("p1")).toEqual([6, 6, 10]);
  });

  test("a roll is traded for a step only with all Pools above 0", () => {
    for (const game of [hurt(0, 10, "impaired"), hurt(4)])
      expect(game.refusal("p1", "recover", rest(game, 0, true))).toBe("cannot-trade");
    const game = hurt(1, 10, "impaired");
    game.do("p1", "recover", rest(game, 0, true));
    expect([game.might, game.track, game.sheet(game.hero).recoveries]).toEqual([1, "hale", 1]);
  });

  test("in a fight the first takes the action, and there is no time for the second, there or elsewhere", () => {
    const game = hurt(4).fight();
    game.dice(1).do("p1", "recover", rest(game, 0));
    expect(game.owed("p1")).toEqual([]);
    expect(game.npcTurn().refusal("p1", "recover", rest(game, 1))).toBe("no-time-to-rest");
    const sceneId = game.do("gm", "create-scene", { scene: { name: "Inn" } });
    expect(game.refusal("p1", "recover", { ...rest(game, 1), sceneId })).toBe("already-fighting");
  });

  test("voiding it takes the points and gives the roll back", () => {
    const game = hurt(0, 10, "impaired");
    game.void(game.dice(3).do("p1", "recover", rest(game, 0)));
    expect(game.view("p1").characters[0]).toMatchObject({
      recoveriesLeft: 4,
      sheet: { recoveries: 0, track: "impaired", pools: { might: 0 } },
    });
  });
});

test("travel.calendar: four recovery rolls, in order, last until the 28th hour is out", () => {
  const game = hurt(1);
  expect(game.refusal("p1", "recover", rest(game, 1))).toBe("recovery-used");
  for (const step of [0, 1, 2, 3]) game.dice(1).do("p1", "recover", rest(game, step));
  game.do("gm", "set-clock", { clock: DAY - 1 });
  expect(game.refusal("p1", "recover", rest(game, 0))).toBe("recovery-limit");
  game.do("gm", "set-clock", { clock: DAY });
  expect(game.view("p1")).toMatchObject({ header: { clock: DAY }, characters: [{ recoveriesLeft: 4 }, {}, {}] });
  game.dice(1).do("p1", "recover", rest(game, 0));
});

describe("damage.first-aid", () => {
  const aid = (game: Skirmish, player: "p2" | "p3") =>
    ({ ...game.as(player), patientId: game.hero, stat: "might", points: 3, commitment: {} }) as const;

  test.each([
    [8, 0, "impaired"],
    [9, 3, "hale"],
  ])("3 points have target 9, once a day: a %i leaves Might %i", (die, might, track) => {
    const game = hurt(0, 10, "impaired");
    game.dice(die).do("p2", "first-aid", aid(game, "p2"));
    expect(game.card("p2", "task")).toMatchObject({ terms: { stat: "intellect" }, final: { target: 9 } });
    expect([game.might, game.track, game.refusal("p3", "first-aid", aid(game, "p3"))]).toEqual([
      might,
      track,
      "already-aided",
    ]);
    game.do("gm", "set-clock", { clock: DAY });
    game.dice(9).do("p3", "first-aid", aid(game, "p3"));
    expect(game.might).toBe(might + 3);
  });

  test("one that was held until the fight ended was never given", () => {
    const game = hurt(4).fight();
    game.do("p2", "first-aid", { ...aid(game, "p2"), team: { kind: "hold", for: "help" } });
    game.do("gm", "end-fight", { sceneId: game.sceneId });
    game.dice(9).do("p3", "first-aid", aid(game, "p3"));
    expect([game.might, game.view("gm").decisions]).toEqual([7, []]);
  });
});
