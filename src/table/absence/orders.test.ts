import { describe, expect, test } from "vitest";
import { Skirmish } from "../testkit/skirmish.ts";

const absent = (game: Skirmish, absent = true) => game.do("gm", "mark-absent", { memberId: "p1", absent });

describe("a standing order fires at once, is final, and is named on its card", () => {
  test("initiative", () => {
    const game = new Skirmish();
    game.begin();
    game.order("p1", { initiative: true }, 2);
    expect([game.card("p2", "task").by, game.owed("p1")]).toEqual(["order", []]);
  });

  test.each([
    [4, 5, 3],
    [5, 7, 6],
    [7, 10, 9],
  ])("defence with 2 levels while Speed stays above %i leaves %i, at target %i", (floor, speed, target) => {
    const game = new Skirmish().fight();
    game.order("p1", { defend: { effort: 2, floor } });
    game.npcTurn([game.claw("p1")], 2);
    expect([game.pools("p1"), game.target(), game.card("p2", "task").by, game.owed("p1")]).toEqual([
      [7, speed, 10],
      target,
      "order",
      ["action"],
    ]);
  });

  test("defence claims the skill that fits, and spends no Effort when surprised", () => {
    const game = new Skirmish({ skills: [{ name: "Defensa de Velocidad", level: "trained" }] }).fight();
    game.order("p1", { defend: { effort: 1, floor: 0 } });
    expect(game.npcTurn([game.claw("p1")], 9).target()).toBe(3);
    game.npcAct([game.claw("p1", { surprise: "unaware" })], 9);
    expect([game.target(), game.pools("p1")]).toEqual([9, [10, 7, 10]]);
  });

  test("interposing comes before the ally's own defence, and only once", () => {
    const game = new Skirmish().fight();
    game.order("p1", { protect: { how: "interpose", allyId: game.ally } });
    game.order("p2", { defend: { effort: 0, floor: 0 } });
    game.npcTurn([game.claw("p2"), game.claw("p2"), game.claw("p3")], 2);
    expect([game.might, game.pools("p2")[0], game.card("p3", "hit").by, game.owed("p3")]).toEqual([
      6,
      7,
      "order",
      ["action", "defence"],
    ]);
  });

  test("drawing comes before interposing, which follows if it fails", () => {
    const game = new Skirmish().fight({ determined: true });
    game.order("p1", { protect: { how: "interpose", allyId: game.ally } });
    game.order("p3", { protect: { how: "draw", allyId: game.ally } });
    expect([game.npcTurn([game.claw("p2")], 9).owed("p3"), game.might]).toEqual([["action", "defence"], 10]);
    game.npcAct([game.claw("p2")], 8);
    expect(game.might).toBe(6);
  });

  test("intercepting", () => {
    const game = new Skirmish().fight();
    game.order("p1", { intercept: true });
    game.manoeuvre("p1", { kind: "guard" });
    game.npcTurn([game.claw("p2", { interceptorId: game.hero })], 6);
    expect([game.card("p2", "task").by, game.owed("p2")]).toEqual(["order", ["action"]]);
  });

  test.each([
    ["accept", "accepted", 2],
    ["refuse", "refused", 0],
  ] as const)("intrusions: %s", (intrusions, status, xp) => {
    const game = new Skirmish();
    game.order("p1", { intrusions });
    game.intrude();
    expect([game.card("p1", "intrusion"), game.xp]).toMatchObject([{ status, by: "order" }, xp]);
  });
});

test("a fallback waits for the deadline, attacks the first foe in reach, and failing that guards", () => {
  const game = new Skirmish().fight({ distance: "short" }, { health: 4 });
  game.order("p1", { fallback: { kind: "attack", name: "sword" } });
  game.order("p2", { fallback: { kind: "attack", name: "Sword" } });
  game.order("p3", { fallback: { kind: "pass" } });
  game.dice(9).wait(24);
  expect(game.foes.map((id) => game.health(id))).toEqual([9, 0]);
  expect(game.timeline("p1").slice(-3)).toMatchObject([
    { kind: "task", by: "order" },
    { manoeuvre: { kind: "guard" }, by: "default" },
    { manoeuvre: { kind: "pass" }, by: "order" },
  ]);
});

test("silence spends nothing: initiative and defences are rolled bare and once, and then comes the guard", () => {
  const game = new Skirmish().begin();
  game.dice(8, 8, 8).wait(24);
  game
    .npcTurn([game.claw("p1")])
    .dice(8)
    .wait(24);
  expect([game.pools("p1"), game.xp, game.target(), game.conditions(game.hero)]).toEqual([
    [7, 10, 10],
    1,
    9,
    ["guard"],
  ]);
  expect([game.card("p1", "task").by, game.script, game.wait(24).events]).toEqual(["default", [], []]);
});

test("an absent player's defaults apply at once, until they are back", () => {
  const game = new Skirmish().fight();
  absent(game);
  game.npcTurn([game.claw("p1")], 6);
  expect([game.target(), game.owed("p1")]).toEqual([6, []]);
  game.do("p1", "mark-absent", { memberId: "p1", absent: false });
  expect(game.npcTurn([game.claw("p1")]).owed("p1")).toEqual(["action", "defence"]);
});

describe("the GM acts for a character", () => {
  test("in plain view, and at the character's cost", () => {
    const game = new Skirmish().fight();
    game.dice(6).do("gm", "attack", game.aim("p1", { commitment: { effort: 1 } }));
    expect([game.card("p2", "task").by, game.might, game.health(), game.owed("p1")]).toEqual(["gm", 7, 5, []]);
  });

  test("an action that she grants to one who is absent waits for her", () => {
    const game = new Skirmish().fight();
    absent(game);
    game.grant("p1");
    game.dice(9).do("gm", "attack", game.aim("p1"));
    expect(game.health()).toBe(5);
  });
});

describe("silence never kills", () => {
  const fatal = { blow: { damage: 30 } };

  test.each<[string, (game: Skirmish) => unknown]>([
    [
      "a default defence",
      (game) =>
        game
          .npcTurn([game.claw("p1", fatal)])
          .dice(2)
          .wait(24),
    ],
    [
      "a die kept by the deadline",
      (game) => [game.npcTurn([game.claw("p1", fatal)]).defend("p1", {}, 2), game.wait(24)],
    ],
    [
      "a die kept by the fight's end",
      (game) => [
        game.npcTurn([game.claw("p1", fatal)]).defend("p1", {}, 2),
        game.do("gm", "end-fight", { sceneId: game.sceneId }),
      ],
    ],
    ["an absent player's defence", (game) => [absent(game), game.npcTurn([game.claw("p1", fatal)], 2)]],
    [
      "an order to defend",
      (game) => [game.order("p1", { defend: { effort: 0, floor: 0 } }), game.npcTurn([game.claw("p1", fatal)], 2)],
    ],
    [
      "an order to interpose",
      (game) => [
        game.order("p1", { protect: { how: "interpose", allyId: game.ally } }),
        game.npcTurn([game.claw("p2", fatal)]),
      ],
    ],
    [
      "an area's minimum",
      (game) =>
        game
          .npcTurn([game.claw("p1", { area: true, minimum: 30 })])
          .dice(16)
          .wait(24),
    ],
    [
      "a silent guard's letting it by",
      (game) => [
        game.manoeuvre("p2", { kind: "guard" }),
        game.npcTurn([game.claw("p1", { ...fatal, surprise: "hits", interceptorId: game.ally })]).wait(24),
      ],
    ],
  ])("%s waits for the GM, who may kill or spare", (_, happen) => {
    for (const kill of [true, false]) {
      const game = new Skirmish().fight();
      happen(game);
      game.wait(1_000);
      expect([game.track, game.might, game.card("p1", "hit").status]).toEqual(["hale", 10, "withheld"]);
      game.do("gm", "rule-lethal", { decisionId: game.decision("gm", "lethal"), kill });
      expect([game.track, game.pools("p1")]).toEqual([kill ? "dead" : "debilitated", [0, 0, 0]]);
    }
  });

  test("nor do the 2 points of an intrusion accepted by default", () => {
    const game = new Skirmish().fight();
    game
      .npcTurn([game.claw("p1", { blow: { damage: 29 } })])
      .dice(1)
      .wait(24);
    game.do("gm", "use-free-intrusion", {
      decisionId: game.decision("gm", "free-intrusion"),
      intrusion: "more-damage",
    });
    game.wait(24);
    expect([game.track, game.owed("gm")]).toEqual(["debilitated", ["npc-turn", "lethal"]]);
  });

  test("but a player who keeps the die dies of it", () => {
    const game = new Skirmish().fight();
    game.npcTurn([game.claw("p1", fatal)]).defend("p1", {}, 2);
    game.keep("p1");
    expect(game.track).toBe("dead");
  });
});
