import fc from "fast-check";
import { expect, test } from "vitest";
import { plainNpc } from "../referee/sheets/plain-npc.ts";
import { type Effect, STATS, totalOf } from "../rules/index.ts";
import { ability } from "../table/testkit/abilities.ts";
import { armor, Skirmish, weapon } from "../table/testkit/skirmish.ts";
import { daysFor, forecastFight, lineUp, paceOf, ROUND_LIMIT, TACTICS, type Tactic } from "./index.ts";
import { ATTACKS, anySetup, health, lineupAt, pools, REGENERATION, type Setup, start } from "./testkit/fights.ts";

const forecastOf = (setup: Setup, tactic: Tactic, fights = 200) =>
  forecastFight(lineupAt(start(setup)), tactic, { fights });

test("any forecast adds up, leaves its lineup as it was, and is the same for the same seed", () => {
  const sound = fc.property(anySetup, fc.constantFrom(...TACTICS), fc.nat(), (setup, tactic, seed) => {
    const lineup = lineupAt(start(setup));
    const copy = structuredClone(lineup);
    const forecast = forecastFight(lineup, tactic, { fights: 50, seed });
    const { won, unfinished, fallen, dead, rounds, losses } = forecast;

    expect(lineup).toEqual(copy);
    expect(forecastFight(copy, tactic, { fights: 50, seed })).toEqual(forecast);
    expect(rounds.reduce((sum, count) => sum + count, 0) / 50 + unfinished.share).toBeCloseTo(1);
    expect(dead.share).toBeLessThanOrEqual(fallen.share);
    // Every fight that is lost has felled someone.
    expect(won.share + unfinished.share + fallen.share).toBeGreaterThan(0.999);
    for (const { low, share, high } of [won, unfinished, fallen, dead])
      expect([0, low, share, high, 1].toSorted((a, b) => a - b)).toEqual([0, low, share, high, 1]);
    for (const { pools, lost, total } of losses) {
      expect(totalOf(lost)).toBeCloseTo(total.mean);
      expect(STATS.filter((stat) => lost[stat] < 0 || lost[stat] > pools[stat])).toEqual([]);
    }
  });
  fc.assert(sound, { seed: 1, numRuns: 15 });
});

test("against foes that do no damage, no tactic fells anyone, and none spends more than it says", () => {
  const safe = fc.property(anySetup, ({ party, foes, horde: _horde, ...rest }) => {
    const setup = {
      ...rest,
      party: party.map((sheet) => ({ ...sheet, attacks: [weapon("Sword")], abilities: [] })),
      foes: foes.map((foe) => ({ ...foe, damage: 0, attacks: [] })),
    };
    const [none, thrifty, allOut] = TACTICS.map((tactic) => forecastOf(setup, tactic, 1));
    for (const { fallen } of [none, thrifty, allOut]) expect(fallen.share).toBe(0);
    for (const { total } of none.losses) expect(total.mean).toBe(0);
    for (const stat of STATS) {
      for (const { pools, lost } of thrifty.losses) expect(lost[stat]).toBeLessThanOrEqual(pools[stat] / 2);
      for (const { pools, lost } of allOut.losses) expect(lost[stat]).toBeLessThan(pools[stat]);
    }
  });
  fc.assert(safe, { seed: 1, numRuns: 15 });
});

test("a fight in which nobody can hurt anybody is cut off, and is no win", () => {
  const setup = { party: [{ armor: [armor(3)] }], foes: [{ armor: 20 }] };
  expect(forecastOf(setup, "all-out")).toMatchObject({
    unfinished: { share: 1 },
    won: { share: 0 },
    rounds: [],
    losses: [{ total: { mean: 0 } }],
  });
});

test("a fight that ends on the last round allowed is not cut off", () => {
  // A routine hit draws no die, so it deals 2 each round, and once before the foe's first.
  const party = [{ attacks: [], skills: [{ name: "Initiative", level: "trained" as const }] }];
  const against = (points: number) =>
    forecastOf({ party, foes: [{ level: 1, damage: 0, ...health(points) }] }, "no-effort");
  expect(against(2 * ROUND_LIMIT + 2).rounds[ROUND_LIMIT]).toBe(200);
  expect(against(2 * ROUND_LIMIT + 3).unfinished.share).toBe(1);
});

test("thrifty takes the Effort that Edge makes free, even with a low Pool", () => {
  // Level 2 is routine for fists with one level on ease, and a natural 1 or 2 would miss without it.
  const hero = { ...pools(9, 9, 9), pools: { might: 1, speed: 9, intellect: 9 }, attacks: [] };
  const setup = {
    party: [{ ...hero, edge: { might: 3, speed: 0, intellect: 0 } }],
    foes: [{ level: 2, damage: 0, ...health(2) }],
  };
  expect(forecastOf(setup, "thrifty")).toMatchObject({ rounds: { length: 2 }, losses: [{ total: { mean: 0 } }] });
  expect(forecastOf(setup, "no-effort").rounds.length).toBeGreaterThan(2);
});

test("foes typed into the form are forecast as they are once the fight has started, and objects are left out", () => {
  const game = new Skirmish();
  const characterIds = [game.hero, game.ally];
  const foes = {
    existing: [
      { npcId: game.npc({ level: 4, health: 5, known: false }), distance: "short" as const },
      { npcId: game.npc({ kind: "object" }), distance: "short" as const },
    ],
    groups: [{ npc: plainNpc("Rat", 2), count: 3, distance: "immediate" as const }],
  };
  const before = lineUp(game.view("gm"), game.sceneId, { characterIds, foes });
  expect(before.foes.map(({ health }) => health)).toEqual([5, 6, 6, 6]);
  game.do("gm", "start-fight", { sceneId: game.sceneId, characterIds, foes });
  expect(forecastFight(lineupAt(game), "thrifty")).toEqual(forecastFight(before, "thrifty"));
});

test("fight.initiative: in an ambush nobody acts before the foes", () => {
  const game = new Skirmish();
  const foes = { existing: [{ npcId: game.npc({ level: 1 }), distance: "immediate" as const }], groups: [] };
  const [asked, ambushed] = [false, true].map((ambush) =>
    forecastFight(lineUp(game.view("gm"), game.sceneId, { characterIds: [game.hero], foes, ambush }), "no-effort", {
      fights: 20,
    }),
  );
  expect(asked.rounds[0]).toBeGreaterThan(0);
  expect(ambushed.rounds[0]).toBe(0);
});

test("a running fight is taken up where it stands", () => {
  const game = new Skirmish().fight({}, { name: "Coward" }, { name: "Slain", ...health(1) });
  game.attack("p1", {}, 10);
  game.attack("p2", { targetIds: [game.foes[2]] }, 10);
  game.npcAct([{ kind: "surrender", npcId: game.foes[1] }]);
  expect(lineupAt(game)).toMatchObject({
    party: [{ actions: 0 }, { actions: 0 }, { actions: 1 }],
    foes: [{ name: "Beast", health: 5 }],
  });
});

test("an attack that is still unanswered falls first, at its hidden level and with its own harm", () => {
  const game = new Skirmish().fight({ level: 5, damage: 0 });
  game.npcAct([game.claw("p1", { blow: { damage: 30 } })]);
  // A defence against level 5 fails on 14 faces.
  const { dead } = forecastFight(lineupAt(game), "no-effort", { fights: 4_000 });
  expect(Math.abs(dead.share - 0.7)).toBeLessThan(0.03);
});

test("one who was debilitated already is not counted as falling", () => {
  const setup = { party: [{}, { track: "debilitated" as const }], foes: [{ damage: 0 }] };
  expect(forecastOf(setup, "no-effort")).toMatchObject({ won: { share: 1 }, fallen: { share: 0 } });
});

test("a modifier counts if it lasts until removed, and only once if it is good for one roll", () => {
  const winning = (lasts: "next-task" | "until-removed") => {
    const game = start({ party: [{}], foes: [{ level: 8 }] });
    const effect = { influence: { kind: "step", label: "Blessing", amount: -8 } as const, lasts };
    game.do("gm", "place-modifier", { holderId: game.hero, effect });
    return forecastFight(lineupAt(game), "no-effort", { fights: 50 }).won.share;
  };
  expect([winning("until-removed"), winning("next-task")]).toEqual([1, 0]);
});

test("effect.apply: a forecast counts damage that is always on, and the attacks that abilities grant", () => {
  const wins = (effect: Effect) =>
    forecastOf(
      { party: [{ armor: [armor(3)], abilities: [ability("Knack", [effect])] }], foes: [{ armor: 20 }] },
      "all-out",
      20,
    );
  const ray = {
    kind: "attack",
    amount: 9,
    stat: "intellect",
    range: "short",
    when: "action",
    ignoresArmor: true,
  } as const;
  expect(wins({ kind: "damage", amount: 25 })).toMatchObject({ won: { share: 1 } });
  expect(wins(ray)).toMatchObject({ won: { share: 1 } });
  expect(wins({ kind: "damage", amount: 25, countsFor: { circumstance: "At night" } })).toMatchObject({
    won: { share: 0 },
  });
});

test("effect.ongoing: a foe that regains as much as it loses never falls", () => {
  // Fists deal 2 a round to level 1, with no die.
  const against = (amount: number) =>
    forecastOf(
      {
        party: [{ attacks: [] }],
        foes: [{ level: 1, damage: 0, ...health(9), traits: [{ ...REGENERATION, amount } as Effect] }],
      },
      "no-effort",
      5,
    );
  expect([against(1).won.share, against(2).unfinished.share]).toEqual([1, 1]);
});

test("fight.companion: a prepared encounter is forecast as it is once started, with each on their side", () => {
  const game = new Skirmish();
  const pet = game.npc({ name: "Pet" });
  game.do("gm", "set-companion", { npcId: pet, characterId: game.hero });
  const group = (name: string, count: number, side: "party" | "foes" | "neutral") =>
    ({
      npc: { ...plainNpc(name, 3), known: true, attacks: ATTACKS.slice(0, 2) },
      count,
      distance: "immediate",
      side,
    }) as const;
  const foes = {
    existing: [],
    groups: [group("Rat", 4, "foes"), group("Guard", 1, "party"), group("Goat", 1, "neutral")],
  };
  const characterIds = [game.hero, game.ally];
  const before = lineUp(game.view("gm"), game.state.logId, { characterIds, foes });
  expect(before).toMatchObject({ foes: { length: 4 }, allies: [{ name: "Guard" }], companions: [{ name: "Pet" }] });
  expect(lineUp(game.view("gm"), game.sceneId, { characterIds: [game.ally], foes }).companions).toEqual([]);

  game.do("gm", "start-fight", { sceneId: game.sceneId, characterIds, foes });
  const [prepared, started] = [before, lineupAt(game)].map((each) => forecastFight(each, "thrifty", { fights: 100 }));
  expect(started).toEqual({
    ...prepared,
    friends: prepared.friends.map((each) => ({ ...each, id: expect.any(String) })),
  });
  expect(started.friends[0].falls.share).toBeGreaterThan(0);
});

test("days come from the window until rounds have been played, and then from their median, without pauses", () => {
  const game = new Skirmish({}, { windowHours: 48 }).fight().npcTurn();
  const pace = () => paceOf(game.view("gm"));
  const round = (hours: number) => {
    game.now += hours * 3_600_000;
    game.npcTurn();
  };
  expect([pace(), daysFor(game.view("gm"), game.sceneId, 2)]).toEqual([{ hours: 48, measured: 0 }, 6]);

  game.wait(4);
  game.do("gm", "pause-game", { paused: true });
  game.wait(500);
  game.do("gm", "pause-game", { paused: false });
  round(2);
  expect(pace()).toEqual({ hours: 6, measured: 1 });
  for (const hours of [12, 40]) round(hours);
  expect([pace(), daysFor(game.view("gm"), game.sceneId, 3)]).toEqual([{ hours: 12, measured: 3 }, 2]);

  for (let more = 0; more < 12; more++) round(3);
  expect(pace()).toEqual({ hours: 3, measured: 12 });
  expect(game.view("p1").header).not.toHaveProperty("pace");
});
