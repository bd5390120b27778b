import { describe, expect, test } from "vitest";
import { type ClawInput, Skirmish, weapon } from "../testkit/skirmish.ts";

/** The hero has failed, with an 8, to dodge a claw of that damage. */
function wounded(damage: number, details: ClawInput = {}) {
  const game = new Skirmish().fight();
  const entryId = game.npcTurn([game.claw("p1", { blow: { damage }, ...details })]).defend("p1", {}, 8);
  game.keep("p1");
  return { game, entryId };
}

describe("voiding", () => {
  test.each([false, true])("a blocked attack gives back what it used up, once (let by: %s)", (letBy) => {
    const game = new Skirmish().fight();
    game.manoeuvre("p1", { kind: "guard" });
    game.attack("p2", { with: "Bow", team: { kind: "covering-fire" } }, 12);
    game.npcTurn([game.claw("p2", { interceptorId: game.hero })]);
    const blocked = game.card("gm", "deed").id;
    if (letBy) {
      game.do("p1", "intercept", { decisionId: game.decision("p1", "intercept"), commitment: null });
      game.void(game.card("gm", "strike").id);
    }
    expect(game.conditions(game.foe)).toEqual([]);
    game.void(blocked);
    expect(game.conditions(game.foe)).toEqual(["pinned"]);
  });

  test("an attack that felled an NPC gives back its health, the cost and the action", () => {
    const game = new Skirmish().fight({ health: 5 });
    game.void(game.attack("p1", { damageEffort: 1 }, 9));
    expect([game.health(), game.might, game.owed("p1")]).toEqual([5, 10, ["action"]]);
    expect(game.card("p1", "task")).toMatchObject({ voided: true, die: 9 });
    expect(game.card("p1", "correction")).toMatchObject({
      health: [{ now: "standing", amount: null }],
      actionsReturned: [game.hero],
    });
  });

  test("an attack of an earlier round gives no action back, and later blows stand", () => {
    const game = new Skirmish().fight();
    const first = game.attack("p1", {}, 9);
    game.npcTurn().attack("p1", {}, 17);
    game.void(first);
    expect([game.health(), game.owed("p1")]).toEqual([4, []]);
  });

  test("an action gives back the guard that it ended, and no longer counts toward a gang", () => {
    const game = new Skirmish().fight();
    game.manoeuvre("p1", { kind: "guard" });
    game.void(game.npcTurn().attack("p1", {}, 9));
    expect([game.conditions(game.hero), game.view("p1").fights[0].fighters[0].attackedId]).toEqual([["guard"], null]);
  });

  test("an action leaves a daze as long as it was, and an old one does not end it", () => {
    const game = new Skirmish().fight();
    game.afflict(game.hero, "dazed", 3);
    game.void(game.attack("p1", {}, 12));
    const old = game.attack("p1", {}, 12);
    game.npcTurn().void(old);
    expect(game.view("p1").characters[0].conditions).toMatchObject([{ kind: "dazed", actions: 2 }]);
  });

  test.each([
    [13, [0, 7, 10], "impaired"],
    [24, [0, 0, 6], "debilitated"],
    [99, [0, 0, 0], "dead"],
  ])("a defence against %i damage refills each Pool that it overflowed into, and the track", (damage, pools, track) => {
    const { game, entryId } = wounded(damage);
    expect([game.pools("p1"), game.track]).toEqual([pools, track]);
    game.void(entryId);
    expect([game.pools("p1"), game.track]).toEqual([[10, 10, 10], "hale"]);
  });

  test("a defence says what healing has left no room for", () => {
    const { game, entryId } = wounded(5);
    game.adjust({ pools: { might: 8 } });
    expect(game.preview("void-action", { entryId, reason: "Test" }).card).toMatchObject({
      shifts: [{ what: "might", amount: 2, missed: 3 }],
    });
    expect(game.might).toBe(8);
  });

  test("a defence takes with it its stun, and a second defence not yet made", () => {
    const { game, entryId } = wounded(3, { blow: { inflicts: { kind: "stunned" } }, second: {} });
    expect(game.owed("p1")).toEqual(["defence"]);
    game.void(entryId);
    expect([game.owed("p1"), game.conditions(game.hero), game.card("p1", "strike").voided]).toEqual([
      ["action"],
      [],
      true,
    ]);
  });

  test("defence.roll: a defence can be asked for again, against the attack as it was declared", () => {
    const { game, entryId } = wounded(5, { second: {} });
    game.do("gm", "void-action", { entryId, again: true, reason: "Test" });
    expect([game.owed("p1").toSorted(), game.might]).toEqual([["action", "defence"], 10]);
    game.defend("p1", null);
    expect([game.might, game.card("p1", "strike")]).toMatchObject([5, { follows: true, status: "open" }]);
  });

  test("defence.double: asking for the first defence again does not repeat a second that was made", () => {
    const { game, entryId } = wounded(5, { second: {} });
    game.defend("p1", {}, 9);
    game.do("gm", "void-action", { entryId, again: true, reason: "Test" });
    game.defend("p1", null);
    expect(game.owed("p1")).toEqual(["action"]);
  });

  test("only a defence can be asked for again", () => {
    const game = new Skirmish().fight();
    const entryId = game.attack("p1", {}, 9);
    expect(game.refusal("gm", "void-action", { entryId, again: true, reason: "Test" })).toBe("invalid-input");
  });

  test("an NPC's attack before any roll withdraws the defence, and leaves it as pinned as it was", () => {
    const game = new Skirmish().fight();
    game.attack("p2", { with: "Bow", team: { kind: "covering-fire" } }, 9);
    game.void(game.npcTurn([game.claw("p1")]).card("gm", "strike").id);
    expect([game.owed("p1"), game.conditions(game.foe)]).toEqual([["action"], ["pinned"]]);
  });

  test("an interposing heals it, and lets the PC do it again", () => {
    const game = new Skirmish().fight();
    game.npcTurn([game.claw("p2"), game.claw("p3")]);
    game.void(game.do("p1", "interpose", game.protecting("p1", "p2")));
    expect(game.might).toBe(10);
    game.do("p1", "interpose", game.protecting("p1", "p3"));
  });
});

describe("re-rating", () => {
  test("a miss into a hit fells with the same die, and back into a miss raises it again", () => {
    const game = new Skirmish().fight({ health: 3 });
    const entryId = game.attack("p1", {}, 8);
    game.keep("p1");
    game.rerate(entryId, 2);
    expect([game.health(), game.card("p1", "task").dice]).toEqual([0, [8]]);
    game.rerate(entryId, 3);
    expect([game.health(), game.owed("p1")]).toEqual([3, ["reroll"]]);
    game.answer("reroll", 9);
    expect(game.health()).toBe(0);
  });

  test("a hit that stays one does not hit twice, and a reroll made needless is paid back", () => {
    const game = new Skirmish().fight();
    const entryId = game.attack("p1", {}, 8);
    game.answer("reroll", 12);
    game.rerate(entryId, 2);
    expect([game.health(), game.xp]).toEqual([5, 1]);
  });

  test("a failed defence into a success undoes overflow and track, and back again redoes them", () => {
    const { game, entryId } = wounded(13);
    game.rerate(entryId, 2);
    expect([game.pools("p1"), game.track, game.card("p1", "task").purpose]).toMatchObject([
      [10, 10, 10],
      "hale",
      { wound: null },
    ]);
    game.rerate(entryId, 3);
    expect([game.pools("p1"), game.track]).toEqual([[0, 7, 10], "impaired"]);
    game.answer("reroll", 9);
    expect([game.pools("p1"), game.track]).toEqual([[10, 10, 10], "hale"]);
  });

  test("a default defence into a success withdraws the blow that waited for the GM", () => {
    const game = new Skirmish().fight();
    game
      .npcTurn([game.claw("p1", { blow: { damage: 30 } })])
      .dice(8)
      .wait(24);
    game.rerate(game.card("gm", "task").id, 2);
    expect([game.owed("gm"), game.card("gm", "hit").voided]).toEqual([["npc-turn"], true]);
  });

  test("one foe of an area leaves the others as they were", () => {
    const game = new Skirmish({ attacks: [weapon("Sweep", { area: true })] }).fight({}, { level: 4 });
    const entryId = game.attack("p1", { with: "Sweep", targetIds: game.foes }, 9);
    game.keep("p1");
    game.rerate(entryId, 0, { levels: [{ npcId: game.foes[1], difficulty: 3 }] });
    expect(game.foes.map((id) => game.health(id))).toEqual([5, 8]);
  });

  test("initiative gives the opening action", () => {
    const game = new Skirmish().begin();
    game.rerate(game.initiative("p1", 8), 2);
    expect(game.owed("p1")).toEqual(["action"]);
  });
});
