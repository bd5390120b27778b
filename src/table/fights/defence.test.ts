import { describe, expect, test } from "vitest";
import { armor, type ClawInput, Skirmish } from "../testkit/skirmish.ts";

function clawed(details: ClawInput = {}, hero: ConstructorParameters<typeof Skirmish>[0] = {}) {
  const game = new Skirmish(hero).fight();
  return game.npcTurn([game.claw("p1", details)]);
}

describe("defence.roll", () => {
  test("a failure that would stun and do no damage has to be kept before acting", () => {
    const game = clawed({ blow: { damage: 0, inflicts: { kind: "stunned" } } });
    game.defend("p1", {}, 2);
    expect(game.refusal("p1", "attack", game.aim("p1"))).toBe("roll-pending");
    game.keep("p1");
    expect(game.owed("p1")).toEqual([]);
  });

  test.each(["might", "speed", "intellect"] as const)("the attack names %s, and the action is left", (stat) => {
    const game = clawed({ blow: { stat } });
    game.defend("p1", { effort: 1 }, 6);
    expect([game.sheet(game.hero).pools[stat], game.owed("p1")]).toEqual([7, ["action"]]);
  });

  test("each defence has its own Effort and Edge", () => {
    const game = clawed({}, { edge: { might: 0, speed: 2, intellect: 0 } });
    game.npcAct([game.claw("p1")]);
    game.defend("p1", { effort: 2 }, 3);
    game.defend("p1", { effort: 2 }, 3);
    expect(game.pools("p1")).toEqual([10, 4, 10]);
  });

  test("the wound waits for the reroll, and the next action keeps the die", () => {
    const game = clawed();
    game.defend("p1", {}, 8);
    expect(game.might).toBe(10);
    game.attack("p1", {}, 9);
    expect([game.might, game.xp]).toEqual([7, 1]);
  });

  test("what hinders the attacker eases the defence, and a shield is an asset on Speed", () => {
    const hero = { armor: [armor(0, { shield: true })] };
    const targets = [
      clawed({ situations: ["cover"] }),
      clawed({ situations: ["high-ground"] }),
      clawed({}, hero),
      clawed({ blow: { stat: "might" } }, hero),
    ];
    expect(targets.map((game) => game.target(game.defend("p1", {}, 16)))).toEqual([6, 12, 6, 9]);
  });

  test("a declared attack stands as declared, even if the attacker falls", () => {
    const game = clawed();
    game.manoeuvre("p2", { kind: "distract", npcId: game.foe });
    game.attack("p3", { damageEffort: 2 }, 9);
    expect([game.health(), game.target(game.defend("p1", {}, 9))]).toEqual([0, 9]);
  });
});

describe("defence.double", () => {
  const venom = { stat: "might", damage: 2, kind: "speed" } as const;

  test.each([
    [9, true, [10, 10, 10]],
    [8, true, [7, 8, 10]],
    [9, false, [10, 8, 10]],
  ])("a %i on the first, the second only on a hit (%s), leaves %j", (die, onlyOnHit, pools) => {
    const game = clawed({ second: { ...venom, onlyOnHit } });
    game.defend("p1", {}, die);
    if (die < 9) game.keep("p1");
    if (game.owed("p1").includes("defence")) {
      expect(game.card("p1", "strike")).toMatchObject({ follows: true, terms: { stat: "might" } });
      game.defend("p1", null);
    }
    expect(game.pools("p1")).toEqual(pools);
  });

  test("the second falls on whoever took the first, and a modifier keeps to its stat", () => {
    const game = new Skirmish().fight();
    const influence = { kind: "step", label: "Slow", amount: -1 } as const;
    game.do("gm", "place-modifier", {
      holderId: game.foe,
      effect: { influence, stat: "speed", lasts: "until-removed" },
    });
    game.npcTurn([game.claw("p1", { second: venom })]).do("p2", "interpose", game.protecting("p2", "p1"));
    expect(game.refusal("p3", "interpose", game.protecting("p3", "p2"))).toBe("cannot-protect");
    expect(game.target(game.defend("p2", {}, 9))).toBe(9);
  });
});

describe("defence.surprise", () => {
  test("no skill, guard, bonus or Effort counts, but hindrances and Armor do", () => {
    const game = new Skirmish({ skills: [{ name: "Speed defence", level: "specialized" }], armor: [armor(1)] }).fight();
    game.manoeuvre("p1", { kind: "guard" });
    game.afflict(game.hero, "dazed");
    game.npcTurn([game.claw("p1", { surprise: "unaware" })]);
    const decisionId = game.decision("p1", "defence");
    expect(game.refusal("p1", "defend", { decisionId, commitment: { effort: 1 } })).toBe("surprised");
    game.defend("p1", { skills: ["Speed defence"], influences: [{ kind: "bonus", label: "Luck", amount: 2 }] }, 11);
    game.keep("p1");
    expect([game.target(), game.might]).toEqual([12, 8]);
  });

  test("the GM may rule that it simply hits", () => {
    const game = clawed({ surprise: "hits" });
    expect([game.might, game.owed("p1"), game.card("p1", "hit").cause]).toEqual([7, ["action"], "surprise"]);
  });
});

test("defence.forgo: no die falls, and the attack hits", () => {
  const game = clawed();
  game.defend("p1", null);
  expect([game.might, game.card("p1", "hit").cause]).toEqual([7, "forgone"]);
});

test("defence.special: its cost is paid, its steps apply, and the GM is shown its text", () => {
  const game = clawed({}, { abilities: [{ name: "Blink", cost: 2, pool: "intellect", eases: 1, text: "Vanish" }] });
  game.defend("p1", { ability: "Blink" }, 6);
  expect(game.pools("p1")).toEqual([10, 10, 8]);
  expect(["gm", "p2"].map((member) => game.card(member, "task").purpose)).toMatchObject([
    { special: "Vanish" },
    { special: null },
  ]);
});

describe("defence.one", () => {
  const moreDamage = (game: Skirmish) =>
    ({ decisionId: game.decision("gm", "free-intrusion"), intrusion: "more-damage" }) as const;

  test.each([
    [0, true, 5, 1],
    [0, false, 7, 0],
    [1, true, 6, 1],
    [4, true, 9, 1],
  ])("with Armor %i, accepting 2 more damage (%s) leaves Might %i and %i XP", (rating, accept, might, xp) => {
    const game = clawed({}, { armor: [armor(rating)] });
    game.defend("p1", {}, 1);
    game.keep("p1");
    game.do("gm", "use-free-intrusion", moreDamage(game));
    game.answerIntrusion(accept);
    expect([game.might, game.xp]).toEqual([might, xp]);
  });

  test("it needs a failed defence", () => {
    const game = new Skirmish().fight();
    game.attack("p1", {}, 1);
    game.keep("p1");
    expect(game.refusal("gm", "use-free-intrusion", moreDamage(game))).toBe("not-a-wound");
  });
});
