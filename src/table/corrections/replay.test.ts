import { describe, expect, test } from "vitest";
import { updateFor } from "../index.ts";
import { Skirmish, weapon } from "../testkit/skirmish.ts";
import { claw, hero, notes, standing } from "../testkit/wounds.ts";

const reason = "Test";

function recover(game: Skirmish, die: number) {
  return game.dice(die).do("p1", "recover", { ...game.as("p1"), step: 0 });
}

describe("later blows land again", () => {
  test.each([
    [[8, 10, 16], 5, 5, [3, 10, 16, "hale"]],
    [[10, 14, 10], 20, 15, [0, 9, 10, "impaired"]],
    [[12, 10, 10], 5, 28, [0, 0, 4, "debilitated"]],
  ])(
    "damage.pools: %j is hit for %i and %i, and the first defence is re-rated to a success",
    (pools, one, two, right) => {
      const game = hero(pools).fight();
      const first = claw(game, one);
      const second = claw(game, two);
      const wrong = standing(game);
      game.rerate(first, 2);
      expect(standing(game)).toEqual(right);
      expect(game.card("p2", "task", second).purpose).toMatchObject({
        wound: { track: right[3] === "hale" ? null : right[3] },
      });
      game.rerate(first, 3);
      expect(standing(game)).toEqual(wrong);
    },
  );

  test("the preview gives each number before and after, and changes nothing", () => {
    const game = hero([8, 10, 16]).fight();
    const entryId = claw(game, 5);
    claw(game, 5);
    expect(game.preview("void-action", { entryId, reason }).card).toMatchObject({
      shifts: [
        { what: "might", from: 0, to: 3, missed: 0 },
        { what: "speed", from: 8, to: 10, missed: 0 },
        { what: "track", from: 1, to: 0, missed: 0 },
      ],
    });
    expect(standing(game)).toEqual([0, 8, 16, "impaired"]);
  });

  test("the preview shows no wound that hangs on a die still to be drawn", () => {
    const game = new Skirmish().fight({ level: 1 });
    const entryId = game.attack("p1", { commitment: { effort: 1 } });
    const rerate = { entryId, difficulty: 4, circumstances: [], reason };
    expect(game.preview("rerate-task", rerate)).toMatchObject({ drawsDie: true, card: { health: [] }, asks: [] });
  });

  test("the preview names what it asks for, and not a defence that is withdrawn only to be asked again", () => {
    const game = hero([10, 10, 10]).fight();
    const entryId = claw(game, 3, 9, { second: { onlyOnHit: false } });
    const rerate = { entryId, difficulty: 4, circumstances: [], reason };
    expect(game.preview("rerate-task", rerate)).toMatchObject({ withdraws: [], asks: ["reroll"] });
  });

  test("an action that a correction has played again can itself be corrected", () => {
    const game = hero([8, 10, 16]).fight();
    const [first, second] = [5, 5, 6].map((damage) => claw(game, damage));
    game.void(first);
    expect(standing(game)).toEqual([0, 7, 16, "impaired"]);
    game.void(second);
    expect(standing(game)).toEqual([2, 10, 16, "hale"]);
  });

  test("a blow keeps the place in which its die was kept, not that of its card", () => {
    const game = hero([10, 10, 10]).fight();
    game.npcAct([game.claw("p1", { blow: { damage: 4 } })]);
    game.defend("p1", {}, 8);
    const hazard = { sceneId: game.sceneId, characterIds: [game.hero], harm: { damage: 9 } };
    const fall = game.do("gm", "harm", { ...hazard, label: "Fall" });
    game.keep("p1");
    game.void(fall);
    expect(standing(game)).toEqual([6, 10, 10, "hale"]);
  });

  test("a foe with 4 health that is hit for 4, 4 and 6 stays down when the first hit is voided", () => {
    const game = new Skirmish({ attacks: [weapon("Maul", { damage: 6 })] }).fight({ health: 4 }, {});
    const [second, third] = [game.attack("p2", {}, 8), game.attack("p1", { with: "Maul" }, 8)];
    game.keep("p1");
    game.keep("p2");
    const first = game.attack("p3", {}, 9);
    game.rerate(second, 2);
    game.rerate(third, 2);
    game.void(second);
    expect(game.health()).toBe(0);
    expect(game.card("gm", "correction").health).toMatchObject([{ from: 0, to: 0, now: null }]);
    expect(game.card("p1", "correction").health).toEqual([]);
    game.void(third);
    expect(game.health()).toBe(0);
    game.void(first);
    expect(game.health()).toBe(4);
  });

  test("a foe that a later hit no longer fells takes that hit's condition", () => {
    const daze = weapon("Club", { inflicts: { kind: "dazed", rounds: 1 } });
    const game = new Skirmish({ attacks: [daze] }).fight({ health: 8 }, {});
    const first = game.attack("p2", {}, 9);
    game.attack("p1", { with: "Club" }, 9);
    game.rerate(first, 4);
    expect([game.health(), game.conditions(game.foe)]).toEqual([4, ["dazed"]]);
    game.dice(12).do("p2", "answer-reroll", { decisionId: game.decision("p2", "reroll"), answer: "reroll" });
    expect([game.health(), game.conditions(game.foe)]).toEqual([0, []]);
  });

  test("an attack that a foe made after it would now have fallen stands, and is named", () => {
    const game = new Skirmish().fight({ health: 4 }, {});
    const miss = game.attack("p2", {}, 8);
    game.keep("p2");
    claw(game, 5);
    game.rerate(miss, 2);
    expect([game.health(), game.might, game.card("p1", "correction").foes]).toMatchObject([0, 5, [{ what: "acted" }]]);
  });

  test("the fight stops asking when a correction fells the last foe, and goes on when one raises it", () => {
    const game = new Skirmish().fight({ health: 4 });
    const miss = game.attack("p2", {}, 8);
    game.keep("p2");
    game.rerate(miss, 2);
    expect(game.owed("p1")).toEqual([]);
    game.void(miss);
    expect([game.owed("p1"), game.owed("p2"), game.owed("gm")]).toEqual([["action"], ["action"], []]);
  });

  test("one who is no longer killed gets the action that they had lost", () => {
    const game = hero([12, 10, 10]).fight();
    const first = claw(game, 5);
    claw(game, 28);
    expect(game.owed("p1")).toEqual([]);
    game.rerate(first, 2);
    expect(game.owed("p1")).toEqual(["action"]);
  });

  test("a blow that waited for the GM lands once it would no longer kill", () => {
    const game = hero([12, 10, 10]).fight();
    const first = claw(game, 5);
    game
      .npcTurn([game.claw("p1", { blow: { damage: 28 } })])
      .dice(8)
      .wait(24);
    expect(game.owed("gm")).toContain("lethal");
    game.void(first);
    expect([standing(game), game.owed("gm").includes("lethal")]).toEqual([[0, 0, 4, "debilitated"], false]);
  });

  test("a blow that waits for the GM goes on waiting when she voids what came after it", () => {
    const game = hero([12, 10, 10]).fight();
    game
      .npcTurn([game.claw("p1", { blow: { damage: 32 } })])
      .dice(8)
      .wait(24);
    game.adjust({ maxPools: { might: 20, speed: 10, intellect: 10 }, pools: { might: 20, speed: 10, intellect: 10 } });
    game.void(claw(game, 1));
    expect([standing(game), game.owed("gm").includes("lethal")]).toEqual([[20, 10, 10, "hale"], true]);
  });

  test.each([null, {}])(
    "damage.track: a blow's card keeps its fall when what came with it moves nothing (%j)",
    (roll) => {
      const game = hero([5, 10, 10]).fight();
      const first = claw(game, 1);
      game.npcAct([game.claw("p1", { blow: { damage: 6, effects: [{ kind: "harm", amount: 1, harms: "speed" }] } })]);
      const bite = game.defend("p1", roll, ...(roll ? [2] : []));
      if (roll) game.keep("p1");
      game.void(first);
      expect(roll ? game.card("p1", "task", bite).purpose : game.card("p1", "hit", bite)).toMatchObject({
        wound: { track: "impaired" },
      });
    },
  );

  test("roll.reroll: the reroll that a re-rate offers takes the blow out from under the later ones", () => {
    const game = hero([8, 10, 16]).fight();
    const first = claw(game, 5, 9);
    claw(game, 5);
    game.rerate(first, 4);
    expect(standing(game)).toEqual([0, 8, 16, "impaired"]);
    game.answer("reroll", 12);
    expect(standing(game)).toEqual([3, 10, 16, "hale"]);
  });
});

describe("later costs, heals and adjustments", () => {
  test("cost.pool: a cost that could no longer have been paid empties the Pool, and is named", () => {
    const game = hero([7, 10, 10]).fight();
    const first = claw(game, 5, 9);
    game.attack("p1", { damageEffort: 1 }, 9);
    game.rerate(first, 4);
    expect([standing(game), game.health()]).toEqual([[0, 10, 10, "impaired"], 2]);
    expect(notes(game)).toEqual([{ kind: "unpaid", stat: "might", points: 1 }]);
    expect(game.card("p2", "correction")).toMatchObject({ reversals: [], shifts: [] });
  });

  test("cost.pool: a cost that no longer empties its Pool no longer moves the track", () => {
    const game = hero([8, 10, 10]).fight();
    const first = claw(game, 5);
    game.attack("p1", { damageEffort: 1, commitment: { emptyPool: true } }, 9);
    game.void(first);
    expect(standing(game)).toEqual([5, 10, 10, "hale"]);
  });

  test("damage.track: an action that a debilitated character could not have taken stands, and is named", () => {
    const game = hero([5, 5, 10]).fight();
    const first = claw(game, 10, 9);
    game.attack("p1", {}, 9);
    game.rerate(first, 4);
    expect([game.track, game.health(), notes(game)]).toEqual(["debilitated", 5, [{ kind: "unable" }]]);
  });

  test("damage.recovery: points for which there was no room go to the wound that there now is", () => {
    const game = hero([10, 10, 10]).fight();
    const first = claw(game, 6, 9);
    claw(game, 2);
    recover(game, 4);
    game.rerate(first, 4);
    expect([game.might, game.card("p1", "recovery").split]).toEqual([7, { might: 5, speed: 0, intellect: 0 }]);
  });

  test("damage.recovery: a split that the player chose stays as chosen", () => {
    const game = hero([10, 10, 10]).fight();
    const first = claw(game, 8);
    claw(game, 6);
    recover(game, 3);
    game.do("p1", "spend-recovery", {
      decisionId: game.decision("p1", "recovery"),
      split: { might: 1, speed: 3, intellect: 0 },
    });
    game.void(first);
    expect(standing(game)).toEqual([5, 10, 10, "hale"]);
    expect(game.card("p1", "correction").shifts).toContainEqual(expect.objectContaining({ what: "speed", missed: 3 }));
  });

  test("an adjustment moves a Pool by as much as it did", () => {
    const game = hero([10, 10, 10]).fight();
    const first = claw(game, 5);
    game.adjust({ pools: { might: 3 } });
    game.void(first);
    expect(game.might).toBe(8);
  });

  test("an adjustment that filled a Pool or felled a foe stands", () => {
    const game = hero([10, 10, 10]).fight({}, {});
    const attack = game.attack("p2", {}, 9);
    const dodge = claw(game, 5, 9);
    claw(game, 2);
    game.adjust({ pools: { might: 10 } });
    game.do("gm", "edit-npc", { npcId: game.foe, changes: { health: 0 }, reason });
    game.rerate(dodge, 4);
    expect([game.might, notes(game)]).toEqual([10, [{ kind: "adjusted", number: "might" }]]);
    game.void(attack);
    expect(game.health()).toBe(0);
  });

  test("character.advance: a heal before it stops at the maximum of its day", () => {
    const game = hero([10, 10, 10], { xp: 4 });
    const harm = (damage: number) =>
      game.do("gm", "harm", { sceneId: game.sceneId, characterIds: [game.hero], label: "Fall", harm: { damage } });
    const first = harm(3);
    harm(2);
    recover(game, 3);
    game.do("p1", "advance", {
      characterId: game.hero,
      step: { kind: "pools", points: { might: 4, speed: 0, intellect: 0 } },
    });
    harm(5);
    game.void(first);
    expect(game.might).toBe(9);
  });
});

test("a later card that reads the same is not sent again, since that would tell of a hidden blow", () => {
  const game = hero([10, 10, 10]).fight();
  const harm = { sceneId: game.sceneId, characterIds: [game.hero], label: "Curse" };
  const entryId = game.do("gm", "harm", { ...harm, audience: [game.hero], harm: { damage: 2 } });
  const later = game.do("gm", "harm", { ...harm, harm: { damage: 11 } });
  const before = game.state;
  const result = game.try("gm", "void-action", { entryId, reason });
  if ("code" in result) throw new Error(result.code);
  expect([game.pools("p1"), result.changed.map(({ id }) => id)]).toEqual([
    [0, 9, 10],
    [entryId, later],
  ]);
  expect(updateFor(before, result, "p2")).toEqual({});
});
