import { describe, expect, test } from "vitest";
import type { Sheet } from "../../contract/characters/sheet.ts";
import type { CommandInput } from "../../contract/game/commands.ts";
import { armor, Skirmish } from "../testkit/skirmish.ts";

function harmed(harm: CommandInput<"harm">["harm"], hero: Partial<Sheet> = {}) {
  const game = new Skirmish(hero);
  game.do("gm", "harm", { sceneId: game.sceneId, characterIds: [game.hero], label: "Rocks", harm });
  return game;
}

test.each([
  ["might", 5, [8, 10, 10]],
  ["might", 2, [10, 10, 10]],
  ["ambient", 5, [5, 10, 10]],
  ["speed", 5, [10, 5, 10]],
  ["intellect", 5, [10, 10, 5]],
] as const)("damage.armor: with 1 and 2 worn, %s damage of %i leaves %j", (kind, damage, pools) => {
  expect(harmed({ kind, damage }, { armor: [armor(1), armor(2), armor(3, { worn: false })] }).pools("p1")).toEqual(
    pools,
  );
});

test("damage.pools: at Might 0 with Armor 2, a claw of 3 takes 1 from Speed", () => {
  const game = new Skirmish({
    pools: { might: 0, speed: 10, intellect: 10 },
    track: "impaired",
    armor: [armor(2)],
  }).fight();
  game.npcTurn([game.claw("p1")]).defend("p1", null);
  expect([game.pools("p1"), game.track]).toEqual([[0, 9, 10], "impaired"]);
});

describe("damage.track", () => {
  test.each([
    [{ damage: 9 }, "hale"],
    [{ damage: 10 }, "impaired"],
    [{ damage: 20 }, "debilitated"],
    [{ damage: 30 }, "dead"],
    [{ damage: 0, trackSteps: 1 }, "impaired"],
    [{ damage: 10, trackSteps: 1 }, "debilitated"],
  ])("%j leaves a PC %s", (harm, track) => {
    expect(harmed(harm).track).toBe(track);
  });

  test("the debilitated defend, at the price of the impaired, and recover, but do nothing else", () => {
    const game = new Skirmish({ track: "debilitated" }).fight();
    game.npcTurn([game.claw("p1"), game.claw("p2")]).defend("p1", { effort: 1 }, 6);
    expect(game.pools("p1")).toEqual([10, 6, 10]);
    expect([
      game.refusal("p1", "attack", game.aim("p1")),
      game.refusal("p1", "manoeuvre", { ...game.as("p1"), manoeuvre: { kind: "guard" } }),
      game.refusal("p1", "interpose", game.protecting("p1", "p2")),
    ]).toEqual(Array(3).fill("cannot-act"));
    game.do("p1", "recover", { ...game.as("p1"), step: 0, trade: true });
    expect(game.track).toBe("impaired");
  });

  test("the dead owe nothing, and are past being attacked, helped or treated", () => {
    const game = new Skirmish().fight();
    game.npcTurn([game.claw("p1"), game.claw("p1", { blow: { damage: 30 } })]).defend("p1", null);
    expect([game.track, game.owed("p1")]).toEqual(["dead", []]);
    expect([
      game.refusal("gm", "npc-act", { sceneId: game.sceneId, actions: [game.claw("p1")] }),
      game.refusal("p2", "attack", game.aim("p2", { targetIds: [game.hero] })),
      game.refusal("p2", "help", { ...game.as("p2"), allyId: game.hero, task: "Rise" }),
      game.refusal("p2", "first-aid", {
        ...game.as("p2"),
        patientId: game.hero,
        stat: "might",
        points: 1,
        commitment: {},
      }),
    ]).toEqual(Array(4).fill("target-fallen"));
  });
});

describe("damage.condition", () => {
  /** The targets of the hero's defence and attack in the next round. */
  function round(game: Skirmish) {
    game.npcTurn([game.claw("p1")]);
    const defence = game.target(game.defend("p1", {}, 16));
    return [defence, game.owed("p1").includes("action") ? game.target(game.attack("p1", {}, 16)) : "lost"];
  }

  const tough = { health: 50, maxHealth: 50 };

  test.each([
    ["dazed", 1, [12, 12, 9, 9, 9, 9]],
    ["dazed", 2, [12, 12, 12, 12, 9, 9]],
    ["dazed", null, [12, 12, 12, 12, 12, 12]],
    ["stunned", 1, [9, "lost", 9, 9, 9, 9]],
    ["stunned", 2, [9, "lost", 9, "lost", 9, 9]],
  ] as const)("a PC who has acted, and is %s for %s rounds", (kind, rounds, targets) => {
    const game = new Skirmish().fight(tough);
    game.attack("p1", {}, 16);
    game.afflict(game.hero, kind, rounds);
    expect([...round(game), ...round(game), ...round(game)]).toEqual(targets);
  });

  test("a blow that stuns takes the action of that round, and no other", () => {
    const game = new Skirmish().fight();
    game.npcTurn([game.claw("p1", { blow: { inflicts: { kind: "stunned" } } })]).defend("p1", null);
    expect(game.owed("p1")).toEqual([]);
    expect(round(game)).toEqual([9, 9]);
  });

  test("a dazed NPC is easier to hit and to defend against, and a stunned one cannot act, for a round", () => {
    const game = new Skirmish().fight(tough);
    game.afflict(game.foe, "dazed");
    expect([...round(game), ...round(game)]).toEqual([6, 6, 9, 9]);
    game.afflict(game.foe, "stunned");
    game.npcTurn();
    expect(game.refusal("gm", "npc-act", { sceneId: game.sceneId, actions: [game.claw("p1")] })).toBe("npc-cannot-act");
    expect(round(game)).toEqual([9, 9]);
  });

  test("a task that takes no action, or one in another scene, wears nothing down", () => {
    const game = new Skirmish().fight();
    game.afflict(game.hero, "dazed");
    game.task({ takesAction: false }, {}, 16);
    const sceneId = game.do("gm", "create-scene", { scene: { name: "Yesterday" } });
    const offer = game.offer({}, { sceneId });
    game.dice(16).do("p1", "take-task", { ...offer, commitment: {} });
    expect(game.target(game.attack("p1", {}, 16))).toBe(12);
  });

  test("a roll that was held from before a stun does not stand in for the lost action", () => {
    const game = new Skirmish().fight();
    game.attack("p1", { team: { kind: "hold", for: "gang-up" } });
    game.afflict(game.hero, "stunned");
    game.dice(10).wait(24);
    expect(round(game)).toEqual([9, "lost"]);
  });

  test("the fight's end ends them, but for those that the GM must lift", () => {
    const game = new Skirmish().fight();
    game.afflict(game.hero, "dazed", 5);
    game.afflict(game.hero, "stunned", null);
    game.do("gm", "end-fight", { sceneId: game.sceneId });
    expect([game.conditions(game.hero), game.refusal("p1", "attack", game.aim("p1"))]).toEqual([
      ["stunned"],
      "cannot-act",
    ]);
    game.do("gm", "lift-condition", {
      holderId: game.hero,
      conditionId: game.view("gm").characters[0].conditions[0].id,
    });
    expect(game.target(game.attack("p1", {}, 16))).toBe(9);
  });
});
