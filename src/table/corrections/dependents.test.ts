import { describe, expect, test } from "vitest";
import { Skirmish } from "../testkit/skirmish.ts";
import { claw, hero, meet, standing } from "../testkit/wounds.ts";

const reason = "Test";
const POISON = { second: { stat: "might", damage: 4, inflicts: { kind: "dazed", rounds: null } } } as const;

describe("what hung on the action alone", () => {
  function poisoned() {
    const game = hero([10, 10, 10]).fight();
    const bite = claw(game, 3, 8, POISON);
    const poison = meet(game, 2, { effort: 1, emptyPool: true });
    expect([standing(game), game.conditions(game.hero)]).toEqual([[0, 10, 10, "impaired"], ["dazed"]]);
    return { game, bite, poison };
  }

  test("defence.double: a bite that now misses takes its poison along, and brings it back with the same die", () => {
    const { game, bite, poison } = poisoned();
    game.rerate(bite, 2);
    expect([standing(game), game.conditions(game.hero)]).toEqual([[10, 10, 10, "hale"], []]);
    expect(game.card("p2", "correction").dependents).toMatchObject([{ id: poison, voided: true }]);
    game.rerate(bite, 3);
    expect([standing(game), game.conditions(game.hero)]).toEqual([[0, 10, 10, "impaired"], ["dazed"]]);
    expect([game.card("p2", "task", poison), game.owed("p1").includes("defence")]).toMatchObject([
      { voided: false, dice: [2] },
      false,
    ]);
  });

  test("defence.double: a bite that is met anew has its poison only if it hits again", () => {
    for (const [die, might] of [
      [9, 10],
      [8, 0],
    ]) {
      const { game, bite } = poisoned();
      game.do("gm", "void-action", { entryId: bite, again: true, reason });
      meet(game, die);
      expect([game.might, game.owed("p1")]).toEqual([might, ["action"]]);
    }
  });

  test("defence.double: a second defence that any outcome calls for stands", () => {
    const game = hero([10, 10, 10]).fight();
    const bite = claw(game, 3, 8, { second: { damage: 4, onlyOnHit: false } });
    meet(game, 8);
    game.rerate(bite, 2);
    expect([game.might, game.owed("p1")]).toEqual([6, ["action"]]);
  });

  test("a voided attack takes along the hit that met it, and that hit's poison", () => {
    const game = hero([10, 10, 10]).fight();
    game.npcAct([game.claw("p1", { blow: { damage: 3 }, ...POISON })]);
    const strike = game.card("gm", "strike").id;
    game.defend("p1", null);
    game.defend("p1", null);
    game.void(strike);
    expect([game.might, game.conditions(game.hero)]).toEqual([10, []]);
  });

  test("defence.one: the two points of a natural 1 go with the hit", () => {
    const game = hero([10, 10, 10], { xp: 0 }).fight();
    const entryId = claw(game, 3, 1);
    game.do("gm", "use-free-intrusion", {
      decisionId: game.decision("gm", "free-intrusion"),
      intrusion: "more-damage",
    });
    expect(game.might).toBe(5);
    game.rerate(entryId, 0);
    expect(game.might).toBe(10);
  });

  test.each([
    [0, ["dazed"]],
    [2, []],
  ])("damage.condition: a round's daze from a blow of %i rounds ago leaves %j", (rounds, left) => {
    const game = hero([10, 10, 10]).fight();
    const entryId = claw(game, 1, 9, { blow: { damage: 1, inflicts: { kind: "dazed", rounds: 1 } } });
    for (let round = 0; round < rounds; round += 1) game.npcTurn();
    game.rerate(entryId, 4);
    expect([game.might, game.conditions(game.hero)]).toEqual([9, left]);
  });

  test("a voided flight puts its foe back in the fight, and says so", () => {
    const game = new Skirmish().fight({}, {});
    game.npcAct([{ kind: "flee", npcId: game.foe }]);
    game.void(game.card("gm", "deed").id);
    expect(game.card("p1", "correction").foes).toMatchObject([{ npc: { id: game.foe }, what: "fighting" }]);
  });

  test("fight.guard: a guard that was voided does not come back with the action that ended it", () => {
    const game = new Skirmish().fight();
    const guard = game.manoeuvre("p1", { kind: "guard" });
    const attack = game.npcTurn().attack("p1", {}, 9);
    game.void(guard);
    game.void(attack);
    expect(game.conditions(game.hero)).toEqual([]);
  });
});

test("roll.reroll: the XP that a re-rate returned is owed again when the reroll is needed again", () => {
  const game = new Skirmish({ xp: 1 });
  const entryId = game.task({ difficulty: 4 }, {}, 7);
  game.answer("reroll", 13);
  game.rerate(entryId, 2);
  game.rerate(entryId, 4);
  expect(game.xp).toBe(0);
  game.rerate(entryId, 2);
  game.adjust({ xp: 0 });
  game.rerate(entryId, 4);
  expect(game.card("p1", "correction").shifts).toMatchObject([{ what: "xp", amount: 0, missed: -1 }]);
});

describe("the clock", () => {
  const travel = (game: Skirmish, characterId: string, km: number, passTime: boolean) =>
    game.do("gm", "travel", {
      sceneId: game.sceneId,
      characterIds: [characterId],
      label: "",
      legs: [{ km, terrain: "normal" }],
      passTime,
    });

  test("travel.journey: a voided one takes its time off the clock, and leaves what came after", () => {
    const game = new Skirmish();
    const first = travel(game, game.hero, 10, true);
    const each = game.state.clock;
    travel(game, game.hero, 10, true);
    game.do("gm", "set-clock", { clock: 2 * each + 30 });
    game.void(first);
    expect([game.state.clock, game.card("p2", "correction").clock]).toEqual([
      each + 30,
      { from: 2 * each + 30, to: each + 30 },
    ]);
    expect(game.card("p2", "ruling").ruling).toEqual({ kind: "clock", from: 2 * each + 30, to: each + 30 });
  });

  test("travel.calendar: the clock keeps the time that another spent meanwhile", () => {
    const game = new Skirmish();
    const long = travel(game, game.hero, 20, false);
    const short = travel(game, game.ally, 10, false);
    travel(game, game.third, 15, false);
    const [allys, thirds] = [game.ally, game.third].map((id) => game.state.characters[id].pending);
    game.do("gm", "pass-time", { characterIds: [game.hero, game.ally], moveClock: true });
    game.void(long);
    expect([game.state.clock, game.state.characters[game.third].pending]).toEqual([allys, thirds - allys]);
    game.void(short);
    expect([game.state.clock, game.state.characters[game.third].pending]).toEqual([0, thirds]);
  });
});
