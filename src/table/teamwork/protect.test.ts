import { describe, expect, test } from "vitest";
import { armor, PLAYERS, Skirmish } from "../testkit/skirmish.ts";

function allyClawed(determined = false) {
  const game = new Skirmish({ armor: [armor(1)] }).fight({ determined });
  return game.npcTurn([game.claw("p2")]);
}

const defender = (game: Skirmish) => PLAYERS.filter((player) => game.owed(player).includes("defence"));

describe("team.draw", () => {
  test("it usually needs no roll, takes no action and hinders nothing", () => {
    const game = allyClawed();
    game.do("p1", "draw-attack", game.protecting("p1", "p2"));
    expect([defender(game), game.target(game.defend("p1", {}, 9)), game.owed("p1")]).toEqual([["p1"], 9, ["action"]]);
  });

  test("a determined foe needs an Intellect task, and success hinders the drawer's defences for the round", () => {
    const game = allyClawed(true);
    game.dice(9).do("p1", "draw-attack", game.protecting("p1", "p2"));
    expect(game.card("gm", "task")).toMatchObject({ terms: { stat: "intellect" }, final: { target: 9 } });
    expect([game.target(game.defend("p1", {}, 12)), game.target(game.attack("p1", {}, 9))]).toEqual([12, 9]);
    expect(game.target(game.npcTurn([game.claw("p1")]).defend("p1", {}, 9))).toBe(9);
  });

  test("one who fails that task is not hindered, and does not try again", () => {
    const game = allyClawed(true);
    game.dice(8).do("p1", "draw-attack", game.protecting("p1", "p2"));
    game.keep("p1");
    expect([defender(game), game.conditions(game.hero)]).toEqual([["p2"], []]);
    expect(game.refusal("p1", "draw-attack", game.protecting("p1", "p2"))).toBe("cannot-protect");
  });

  test("two who try cancel out", () => {
    const game = allyClawed();
    game.do("p1", "draw-attack", game.protecting("p1", "p2"));
    game.do("p3", "draw-attack", game.protecting("p3", "p1"));
    expect([defender(game), game.card("p1", "strike").contested]).toEqual([["p2"], true]);
  });

  test("voided, the attack is back where it was, and another can draw it", () => {
    const game = allyClawed();
    game.void(game.do("p1", "draw-attack", game.protecting("p1", "p2")));
    expect(game.card("p1", "strike")).toMatchObject({ characterId: game.ally, drawnFromId: null, contested: false });
    game.do("p3", "draw-attack", game.protecting("p3", "p2"));
    expect(defender(game)).toEqual(["p3"]);
  });

  test("re-rated into a failure, it has drawn nothing", () => {
    const game = allyClawed(true);
    game.rerate(game.dice(9).do("p1", "draw-attack", game.protecting("p1", "p2")), 4);
    expect([defender(game), game.conditions(game.hero)]).toEqual([["p2"], []]);
  });

  test("a hindrance from before the fight ends with the drawer's first action", () => {
    const game = new Skirmish();
    game.npcAct([game.claw("p2", { npcId: game.npc({ determined: true }) })]);
    game.dice(9).do("p1", "draw-attack", game.protecting("p1", "p2"));
    game.defend("p1", {}, 12);
    game.fight().attack("p1", {}, 9);
    expect(game.conditions(game.hero)).toEqual([]);
  });

  test("the stunned cannot", () => {
    const game = allyClawed();
    game.afflict(game.hero, "stunned");
    expect(game.refusal("p1", "draw-attack", game.protecting("p1", "p2"))).toBe("cannot-act");
  });
});

describe("team.interpose", () => {
  test("it takes the action, and the attack hits for 1 more; a second who would keeps the action", () => {
    const game = allyClawed();
    const late = game.protecting("p3", "p2");
    game.do("p1", "interpose", game.protecting("p1", "p2"));
    expect(game.refusal("p3", "interpose", late)).toBe("decision-closed");
    expect(PLAYERS.map((player) => [game.pools(player)[0], game.owed(player)])).toEqual([
      [10 - (3 + 1 - 1), []],
      [10, ["action"]],
      [10, ["action"]],
    ]);
  });

  test("once a window, even with an action to spare", () => {
    const game = allyClawed();
    game.npcAct([game.claw("p2")]);
    game.do("p1", "interpose", game.protecting("p1", "p2"));
    game.grant("p1");
    expect(game.refusal("p1", "interpose", game.protecting("p1", "p2"))).toBe("already-interposed");
    game.defend("p2", null);
    game.npcTurn([game.claw("p2")]).do("p1", "interpose", game.protecting("p1", "p2"));
  });

  test.each<[string, (game: Skirmish) => unknown]>([
    ["no-action-left", (game) => game.attack("p1", {}, 9)],
    ["decision-closed", (game) => game.defend("p2", {}, 2)],
    [
      "out-of-reach",
      (game) => game.do("gm", "set-distance", { npcId: game.foe, characterId: game.hero, distance: "short" }),
    ],
  ])("it needs the action, an unrolled die and a nearby ally: %s", (code, spoil) => {
    const game = allyClawed();
    const body = game.protecting("p1", "p2");
    spoil(game);
    expect(game.refusal("p1", "interpose", body)).toBe(code);
  });
});
