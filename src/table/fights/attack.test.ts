import { describe, expect, test } from "vitest";
import { type Aim, armor, PLAYERS, Skirmish, weapon } from "../testkit/skirmish.ts";

describe("fight.initiative", () => {
  test("against two level 2 guards, 8 and 15 act before them and 4 after", () => {
    const game = new Skirmish().begin({ level: 2 }, { level: 2 });
    game.initiative("p1", 8);
    game.initiative("p2", 15);
    game.initiative("p3", 4);
    game.keep("p3");
    expect(game.view("p1").fights[0].fighters.map(({ initiative }) => initiative)).toEqual(["early", "early", "late"]);
    expect(PLAYERS.map((player) => game.owed(player))).toEqual([["action"], ["action"], []]);
    game.npcTurn();
    expect(PLAYERS.map((player) => game.owed(player))).toEqual([["action"], ["action"], ["action"]]);
  });

  test("it is Speed against the highest level of a creature", () => {
    const game = new Skirmish().begin({ level: 2 }, { level: 4 }, { level: 6, kind: "object" });
    game.initiative("p1", 11);
    expect(game.card("gm", "task")).toMatchObject({
      terms: { stat: "speed" },
      final: { target: 12 },
      outcome: "failure",
    });
  });
});

describe("fight.attack", () => {
  const attacks = [
    weapon("Knife", { weight: "light", damage: 2 }),
    weapon("Maul", { weight: "heavy", damage: 6, practiced: false }),
    weapon("Ray", { kind: "ability", weight: null, range: "short", cost: 2, pool: "intellect", skill: "Rays" }),
  ];

  test.each<[string, Aim, string, number, number, number]>([
    ["a sword", {}, "might", 9, 4, 0],
    ["a sword with Speed", { meleeStat: "speed" }, "speed", 9, 4, 0],
    ["a bow", { with: "bow" }, "speed", 9, 4, 0],
    ["a light weapon", { with: "Knife" }, "might", 6, 2, 0],
    ["a fist", { weapon: { kind: "unarmed" } }, "might", 6, 2, 0],
    ["a heavy weapon without practice", { with: "Maul" }, "might", 12, 6, 0],
    ["an ability", { with: "Ray" }, "intellect", 9, 4, 2],
  ])("%s", (_, aim, stat, target, damage, cost) => {
    const game = new Skirmish({ attacks }).fight();
    game.attack("p1", aim, 12);
    expect(game.card("gm", "task")).toMatchObject({ terms: { stat }, final: { target }, cost });
    expect(game.health()).toBe(9 - damage);
  });

  test("outside a fight nobody counts actions, and attacking again is no retry", () => {
    const game = new Skirmish();
    game.foes = [game.npc()];
    game.attack("p1", {}, 8);
    game.attack("p1", {}, 9);
    expect(game.health()).toBe(5);
  });

  test("a rerolled miss hits, and its Effort is paid once", () => {
    const game = new Skirmish().fight();
    game.attack("p1", { commitment: { effort: 1 } }, 5);
    expect(game.health()).toBe(9);
    game.answer("reroll", 17);
    expect([game.health(), game.might, game.xp]).toEqual([4, 7, 0]);
  });

  test("the question of a reroll lapses if the target falls", () => {
    const game = new Skirmish().fight({ health: 4 });
    game.attack("p1", {}, 5);
    game.attack("p2", {}, 10);
    expect([game.owed("p1"), game.xp]).toEqual([[], 1]);
  });
});

describe("roll.damage", () => {
  test.each([
    [16, "hale", 4],
    [17, "hale", 5],
    [20, "hale", 8],
    [20, "impaired", 5],
  ] as const)("a %i, when %s, deals %i and brings no effect", (die, track, damage) => {
    const game = new Skirmish({ track }).fight();
    game.attack("p1", {}, die);
    expect([game.health(), game.owed("p1")]).toEqual([9 - damage, []]);
  });

  test.each([
    [19, true, 5, "minor"],
    [19, false, 2, null],
    [20, true, 5, "major"],
    [20, false, 1, null],
  ])("attackEffects: on a %i, taking the effect (%s) leaves %i health", (die, effect, health, earned) => {
    const game = new Skirmish({}, { attackEffects: true }).fight();
    game.attack("p1", {}, die);
    expect(game.health()).toBe(9);
    game.do("p1", "answer-attack-effect", { decisionId: game.decision("p1", "attack-effect"), effect });
    expect([game.health(), game.card("p1", "task").effect]).toEqual([health, earned]);
    expect(game.owed("p1")).toEqual(effect ? ["effect"] : []);
  });

  test("attackEffects: silence takes the damage, and an 18 or the impaired are not asked", () => {
    const game = new Skirmish({ track: "impaired" }, { attackEffects: true }).fight({ health: 30, maxHealth: 30 });
    game.attack("p1", {}, 19);
    game.attack("p2", {}, 18);
    game.attack("p3", {}, 19);
    expect(game.health()).toBe(30 - 5 - 6);
    game.wait(24);
    expect(game.health()).toBe(30 - 5 - 6 - 7);
  });
});

test("fight.effort-damage: a level adds 3, and shares a limit and a price with easing", () => {
  const game = new Skirmish().fight();
  const tooMuch = game.aim("p1", { damageEffort: 2, commitment: { effort: 1 } });
  expect(game.refusal("p1", "attack", tooMuch)).toBe("effort-over-limit");
  game.attack("p1", { damageEffort: 1, commitment: { effort: 1 } }, 6);
  expect([game.health(), game.might]).toEqual([2, 5]);
});

describe("fight.range", () => {
  test.each([
    ["Sword", "short"],
    ["Bow", "beyond"],
  ] as const)("a %s does not reach a foe at %s, unless the GM waives that once", (name, distance) => {
    const game = new Skirmish().fight({ distance });
    expect(game.refusal("p1", "attack", game.aim("p1", { with: name }))).toBe("out-of-reach");
    game.grant("p1", "reach");
    game.attack("p1", { with: name }, 10);
    game.npcTurn();
    expect(game.refusal("p1", "attack", game.aim("p1", { with: name }))).toBe("out-of-reach");
  });

  test("a PC moves one band, alone, and the GM can give one PC another distance", () => {
    const game = new Skirmish().fight({ distance: "short" }, { distance: "short" }, { distance: "long" });
    game.manoeuvre("p1", { kind: "move", npcId: game.foe, closer: true });
    game.do("gm", "set-distance", { npcId: game.foe, characterId: game.ally, distance: "immediate" });
    expect(game.view("p3").fights[0].foes.map(({ distances }) => distances)).toEqual([
      { [game.hero]: "immediate", [game.ally]: "immediate" },
      { [game.hero]: "immediate" },
      {},
    ]);
    game.attack("p2", {}, 10);
    expect(game.refusal("p3", "attack", game.aim("p3"))).toBe("out-of-reach");
    game.npcTurn([{ kind: "move", npcId: game.foe, distance: "long" }]);
    expect(game.refusal("p1", "attack", game.aim("p1"))).toBe("out-of-reach");
  });
});

test.each([
  ["Sword", 6],
  ["Bow", 15],
])("fight.situation: with a %s, a prone foe in the mist has target %i", (name, target) => {
  const game = new Skirmish().fight();
  expect(game.target(game.attack("p1", { with: name, situations: ["prone", "mist"] }, 16))).toBe(target);
});

describe("fight.npc", () => {
  test("it counts as another level for named tasks, and falls at 0 health", () => {
    const otherLevels = [
      { when: "attacked", task: "", level: 4 },
      { when: "attacking", task: "", level: 5 },
    ] as const;
    const game = new Skirmish().fight({ otherLevels: [...otherLevels], armor: 1, health: 6 });
    expect(game.target(game.attack("p1", {}, 12))).toBe(12);
    game.npcTurn([game.claw("p1")]);
    expect(game.target(game.defend("p1", {}, 15))).toBe(15);
    game.attack("p1", {}, 12);
    expect(game.card("p2", "task").purpose).toMatchObject({ hits: [{ damage: 4, felled: true }] });
    expect(game.view("p2").npcs[0].fallen).toBe(true);
  });

  test("between two the higher level wins, and the GM settles a tie", () => {
    const game = new Skirmish().fight({}, { level: 2, armor: 1 }, {});
    const [npcId, weaker, equal] = game.foes;
    const tie = { kind: "clash", npcId, targetId: equal } as const;
    expect(game.refusal("gm", "npc-act", { sceneId: game.sceneId, actions: [tie] })).toBe("needs-winner");
    game.npcAct([
      { ...tie, targetId: weaker },
      { ...tie, npcId: weaker, targetId: npcId },
      { ...tie, winnerId: npcId },
    ]);
    expect(game.foes.map((id) => game.health(id))).toEqual([9, 4, 6]);
  });
});

describe("fight.area", () => {
  const blast = weapon("Blast", { kind: "ability", weight: null, damage: 1, range: "short", area: true });

  test("1 damage and a level for damage, with an 11: six of level 2 take 3 each, and their level 4 leader 1", () => {
    const game = new Skirmish({ attacks: [blast] }).fight(...Array(6).fill({ level: 2 }), { level: 4 });
    game.attack("p1", { with: "Blast", targetIds: game.foes, damageEffort: 1 }, 11);
    game.keep("p1");
    expect([game.foes.map((id) => game.health(id)), game.might]).toEqual([[3, 3, 3, 3, 3, 3, 11], 7]);
  });

  test("each PC defends separately, and a successful defence takes the minimum, less Armor", () => {
    const game = new Skirmish({ armor: [armor(1)] }).fight();
    const characterIds = [game.hero, game.ally, game.third];
    game.npcTurn([game.claw("p1", { characterIds, area: true, minimum: 2, blow: { damage: 5 } })]);
    expect(game.refusal("p2", "interpose", game.protecting("p2", "p1"))).toBe("cannot-protect");
    game.defend("p1", {}, 9);
    game.defend("p2", {}, 9);
    game.defend("p3", {}, 8);
    game.keep("p3");
    expect(PLAYERS.map((player) => game.pools(player)[0])).toEqual([9, 8, 5]);
  });

  test("forgoing the defence does not get under the minimum", () => {
    const game = new Skirmish().fight();
    game.npcTurn([game.claw("p1", { area: true, minimum: 4 })]).defend("p1", null);
    expect(game.might).toBe(6);
  });
});

test("fight.object: it takes Might in melee, and its Armor counts against any damage", () => {
  const game = new Skirmish({ attacks: [weapon("Screech", { kind: "ability", harms: "intellect" })] });
  const [door, beast] = [game.npc({ kind: "object", armor: 2 }), game.npc({ armor: 2 })];
  game.attack("p1", { targetIds: [door], meleeStat: "speed" }, 9);
  expect([game.card("p1", "task").terms.stat, game.health(door)]).toEqual(["might", 7]);
  for (const id of [door, beast]) game.attack("p1", { with: "Screech", targetIds: [id] }, 9);
  expect([game.health(door), game.health(beast)]).toEqual([5, 5]);
});

describe("fight.ability", () => {
  const abilities = [{ name: "Lull", cost: 2, pool: "intellect", eases: 0, text: "" } as const];
  const lull = { kind: "ability", name: "Lull", range: "short", inflicts: { kind: "dazed" } } as const;

  test.each([
    [8, []],
    [20, ["dazed"]],
  ])("one that does no damage still has to hit, and a %i adds none", (die, conditions) => {
    const game = new Skirmish({ abilities }).fight();
    game.attack("p1", { weapon: lull }, die);
    expect([game.health(), game.conditions(game.foe)]).toEqual([9, conditions]);
  });

  test.each([
    [9, ["dazed"]],
    [10, []],
  ])(
    "between PCs each step is +3 and the defender wins a tie: 10 and a step, against %i and a step",
    (die, conditions) => {
      const game = new Skirmish({ abilities });
      game.attack("p1", { weapon: lull, targetIds: [game.ally], commitment: { effort: 1 } }, 10);
      expect(game.card("p2", "task").purpose).toMatchObject({ kind: "contest", total: 13 });
      game.keep("p1");
      game.defend("p2", { effort: 1 }, die);
      game.wait(24);
      expect([game.conditions(game.ally), game.pools("p1"), game.pools("p2")]).toEqual([
        conditions,
        [10, 10, 5],
        [10, 10, 7],
      ]);
    },
  );
});
