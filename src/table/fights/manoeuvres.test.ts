import { describe, expect, test } from "vitest";
import { Skirmish } from "../testkit/skirmish.ts";

function guarding(...foes: Parameters<Skirmish["fight"]>) {
  const game = new Skirmish().fight(...foes);
  game.manoeuvre("p1", { kind: "guard" });
  return game;
}

function intercept(game: Skirmish, ...dice: number[]) {
  const commitment = dice.length > 0 ? {} : null;
  return game.dice(...dice).do("p1", "intercept", { decisionId: game.decision("p1", "intercept"), commitment });
}

test("fight.guard: it takes the action and eases every defence 1, until the next action", () => {
  const game = guarding();
  expect(game.refusal("p1", "attack", game.aim("p1"))).toBe("no-action-left");
  game.npcTurn([game.claw("p1"), game.claw("p1", { blow: { stat: "intellect" } })]);
  expect([game.target(game.defend("p1", {}, 6)), game.target(game.defend("p1", {}, 6))]).toEqual([6, 6]);
  expect(game.target(game.attack("p1", {}, 9))).toBe(9);
  game.npcTurn([game.claw("p1")]);
  expect(game.target(game.defend("p1", {}, 9))).toBe(9);
});

describe("fight.intercept", () => {
  test("Speed eased 1 costs the NPC its whole turn, and holds up no other", () => {
    const game = guarding({}, {});
    game.npcTurn([
      game.claw("p2", { interceptorId: game.hero }),
      game.claw("p2"),
      game.claw("p3", { npcId: game.foes[1] }),
    ]);
    expect([game.owed("p2"), game.owed("p3")]).toEqual([["action"], ["action", "defence"]]);
    expect(game.refusal("p1", "attack", game.aim("p1"))).toBe("defend-first");
    intercept(game, 6);
    expect(game.card("gm", "task")).toMatchObject({ terms: { stat: "speed" }, final: { target: 6 } });
    expect([game.owed("p1"), game.owed("p2")]).toEqual([["action"], ["action"]]);
  });

  test.each([[[5]], [[]]])("with the dice %j the NPC gets by", (dice) => {
    const game = guarding();
    intercept(game.npcTurn([game.claw("p2", { interceptorId: game.hero })]), ...dice);
    if (dice.length > 0) game.keep("p1");
    expect(game.owed("p2")).toEqual(["action", "defence"]);
  });

  test("an NPC that falls while it is held up goes nowhere", () => {
    const game = guarding({ health: 4 });
    game.npcTurn([{ kind: "flee", npcId: game.foe, interceptorId: game.hero }]).attack("p2", {}, 9);
    intercept(game);
    expect(game.view("p1").fights[0].foes[0].status).toBe("fighting");
  });

  test("only one who is on guard, and not stunned, can do it", () => {
    const game = guarding();
    const past = (interceptorId: string) => ({ sceneId: game.sceneId, actions: [game.claw("p3", { interceptorId })] });
    expect(game.refusal("gm", "npc-act", past(game.ally))).toBe("not-guarding");
    game.do("gm", "npc-act", past(game.hero));
    game.afflict(game.hero, "stunned");
    expect(game.refusal("gm", "npc-act", past(game.hero))).toBe("not-guarding");
    const decisionId = game.decision("p1", "intercept");
    expect(game.refusal("p1", "intercept", { decisionId, commitment: {} })).toBe("cannot-act");
  });
});

describe("fight.wait", () => {
  const waiting = (game: Skirmish, commitment = {}) =>
    ({ kind: "wait", trigger: "It comes near", ready: { attack: game.aim("p1").attack, commitment } }) as const;
  const fire = (game: Skirmish, fire = true) => ({ decisionId: game.decision("gm", "wait"), fire });

  test("a ready attack is paid and rolled when the GM fires it, before the NPC acts", () => {
    const game = new Skirmish().fight({ health: 4 });
    game.manoeuvre("p1", waiting(game, { effort: 1 }));
    game.wait(24);
    expect([game.might, game.owed("gm")]).toEqual([10, ["wait", "npc-turn"]]);
    const decisionId = game.decision("gm", "npc-turn");
    game.dice(6).do("gm", "fire-wait", fire(game));
    expect([game.might, game.health()]).toEqual([7, 0]);
    expect(game.refusal("gm", "npc-turn", { decisionId, actions: [game.claw("p1")] })).toBe("npc-cannot-act");
  });

  test("with nothing ready, firing it gives an action, and the NPCs wait for that", () => {
    const game = new Skirmish().fight();
    game.manoeuvre("p1", { kind: "wait", trigger: "It moves" });
    game.wait(24);
    game.do("gm", "fire-wait", fire(game));
    expect([game.owed("p1"), game.owed("gm")]).toEqual([["action"], []]);
  });

  test.each<[string, (game: Skirmish) => unknown]>([
    ["if the GM finds it senseless", (game) => game.do("gm", "fire-wait", fire(game, false))],
    ["at the PC's next action", (game) => game.npcTurn().attack("p1", {}, 9)],
  ])("it lapses %s", (_, end) => {
    const game = new Skirmish().fight();
    game.manoeuvre("p1", waiting(game));
    end(game);
    expect(game.timeline("p1").filter((card) => "manoeuvre" in card)[0].manoeuvre).toMatchObject({ status: "lapsed" });
    expect(game.owed("gm")).toEqual([]);
  });

  test.each([
    [{ effort: 3 }, "effort-over-limit"],
    [{ effort: 2 }, "pool-too-low"],
    [{ skills: ["Fencing"] }, "not-on-sheet"],
  ])("a commitment of %j is refused to the player, and not later to the GM", (commitment, code) => {
    const game = new Skirmish({ pools: { might: 4, speed: 10, intellect: 10 } }).fight();
    expect(game.refusal("p1", "manoeuvre", { ...game.as("p1"), manoeuvre: waiting(game, commitment) })).toBe(code);
  });

  test("it is no way round being dazed or stunned", () => {
    const game = new Skirmish().fight();
    game.afflict(game.hero, "dazed");
    game.manoeuvre("p1", waiting(game));
    expect(game.target(game.dice(12).do("gm", "fire-wait", fire(game)))).toBe(12);
    game.npcTurn().manoeuvre("p1", waiting(game));
    game.afflict(game.hero, "stunned");
    expect(game.refusal("gm", "fire-wait", fire(game))).toBe("cannot-act");
  });
});

describe("fight.chase", () => {
  const chase = (game: Skirmish, goal: "catch" | "escape", npcId = game.foe) => ({
    ...game.as("p1"),
    npcId,
    goal,
    commitment: {},
  });

  test.each([
    [8, "fled"],
    [9, "fighting"],
  ])("Speed against its level: with a %i, one that has fled is %s", (die, status) => {
    const game = new Skirmish().fight();
    game
      .npcTurn([{ kind: "flee", npcId: game.foe }])
      .dice(die)
      .do("p1", "chase", chase(game, "catch"));
    expect(game.card("gm", "task")).toMatchObject({ terms: { stat: "speed" }, final: { target: 9 } });
    const distances = status === "fled" ? {} : { [game.hero]: "immediate" };
    expect(game.view("p1").fights[0].foes).toEqual([{ npcId: game.foe, status, distance: "beyond", distances }]);
  });

  test("one who escapes leaves the fight", () => {
    const game = new Skirmish().fight();
    game.dice(9).do("p1", "chase", chase(game, "escape"));
    game.npcTurn();
    expect(game.owed("p1")).toEqual([]);
    expect(game.refusal("p1", "attack", game.aim("p1", { with: "Bow" }))).toBe("not-in-fight");
    expect(game.refusal("gm", "npc-act", { sceneId: game.sceneId, actions: [game.claw("p1")] })).toBe("not-in-fight");
  });

  test("a fight is not escaped by outrunning a bystander, a door or a foe that has given up", () => {
    const game = new Skirmish().fight({}, { kind: "object" }, {});
    game.npcAct([{ kind: "surrender", npcId: game.foes[2] }]);
    const refusals = [game.npc(), game.foes[1], game.foes[2]].map((id) =>
      game.refusal("p1", "chase", chase(game, "escape", id)),
    );
    expect(refusals).toEqual(["not-in-fight", "npc-cannot-act", "npc-cannot-act"]);
  });
});
