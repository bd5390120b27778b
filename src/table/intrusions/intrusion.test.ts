import { describe, expect, test } from "vitest";
import { retryRoll } from "../../referee/rolls/terms.ts";
import { AMBUSH, Party, sheet } from "../testkit/party.ts";

test("intrusion.offer: accepting shows the text, and grants 1 XP to keep and 1 to give", () => {
  const game = new Party();
  game.intrude();
  expect(game.card("p1", "intrusion")).toMatchObject({ teaser: AMBUSH.teaser, text: null });
  game.answerIntrusion(true);
  expect(game.card("p2", "intrusion")).toMatchObject({ status: "accepted", text: AMBUSH.text });
  expect([game.xp, game.owed("p1")]).toEqual([2, ["gift"]]);
});

test("intrusion.gift: it goes to another player, never to a second character of one's own", () => {
  const game = new Party({}, { severalCharacters: true });
  const second = game.seat("p1", sheet("Second"));
  game.intrude();
  game.answerIntrusion(true);
  game.wait(1_000);
  const gift = { decisionId: game.decision("p1", "gift"), reason: "For the rope" };
  for (const characterId of [game.hero, second]) {
    expect(game.try("p1", "give-xp", { ...gift, characterId })).toEqual({ code: "gift-to-self", field: "characterId" });
  }
  game.do("p1", "give-xp", { ...gift, characterId: game.ally });
  expect([game.xp, game.sheet(game.ally).xp]).toEqual([2, 2]);
  expect(game.try("p1", "give-xp", { ...gift, characterId: game.ally })).toEqual({ code: "decision-closed" });
});

test("intrusion.gift: it can still be given after its owner has left the scene", () => {
  const game = new Party({ xp: 0 });
  game.intrude();
  game.do("gm", "edit-scene", { sceneId: game.sceneId, scene: { name: "Quay", cast: [game.ally] } });
  game.do("p1", "give-xp", { decisionId: game.decision("p1", "gift"), characterId: game.ally, reason: "Thanks" });
  expect(game.sheet(game.ally).xp).toBe(2);
});

test("intrusion.refuse: it costs 1 XP and the text stays hidden; with no XP it applies at once", () => {
  const game = new Party();
  game.intrude();
  game.answerIntrusion(false);
  expect([game.xp, game.owed("p1")]).toEqual([0, []]);
  expect(JSON.stringify(game.timeline("p1"))).not.toContain(AMBUSH.text);
  game.intrude();
  expect([game.card("p1", "intrusion").status, game.xp, game.owed("p1")]).toEqual(["forced", 1, ["gift"]]);
});

test("intrusion.refuse: XP is checked at the moment of the answer", () => {
  const game = new Party();
  game.intrude();
  game.task({}, {}, 2);
  game.answer("reroll", 15);
  expect(game.try("p1", "answer-intrusion", { decisionId: game.decision("p1", "intrusion"), accept: false })).toEqual({
    code: "not-enough-xp",
  });
});

test.each([
  [true, 1],
  [false, 0],
])("roll.one: a free intrusion grants nothing; accepted %s leaves %d XP", (accept, xp) => {
  const game = new Party();
  game.task({}, {}, 1);
  game.answer("keep");
  game.do("gm", "use-free-intrusion", { decisionId: game.decision("gm", "free-intrusion"), intrusion: AMBUSH });
  game.answerIntrusion(accept);
  expect([game.xp, game.state.decisions]).toEqual([xp, {}]);
});

test("intrusion.discovery: the GM awards XP to several, with a reason", () => {
  const game = new Party();
  game.do("gm", "award-xp", { characterIds: [game.hero, game.ally, game.hero], amount: 2, reason: "The lens" });
  expect([game.xp, game.sheet(game.ally).xp, game.sheet(game.third).xp]).toEqual([3, 3, 1]);
  expect(game.card("p3", "xp")).toMatchObject({ sceneId: "log", reason: "The lens" });
});

describe("on a routine task", () => {
  const eased = { effort: 1, influences: [{ kind: "asset" as const, label: "Rope", amount: -1 }] };

  test("intrusion.routine: the roll is against the original difficulty, and only the Effort comes back", () => {
    const game = new Party({ edge: { might: 1, speed: 0, intellect: 0 } });
    const entryId = game.task({ difficulty: 2, initialCost: 2, armed: AMBUSH }, eased);
    expect(game.might).toBe(6);
    game.answerIntrusion(true, 5);
    expect(game.card("p1", "task", entryId)).toMatchObject({ reopened: true, cost: 0 });
    expect(game.card("p1", "task")).toMatchObject({
      cause: "intrusion",
      outcome: "failure",
      final: { target: 6 },
      modifiers: [],
      cost: 1,
    });
    expect([game.might, game.owed("p1")]).toEqual([9, ["gift", "reroll"]]);
  });

  test("task.retry: after a forced roll, a player's preview has the circumstances that a retry meets again", () => {
    const game = new Party();
    const circumstances = [
      { label: "Handholds", steps: -2, secret: false },
      { label: "Loose stone", steps: 1, secret: true },
    ];
    game.task({ difficulty: 1, circumstances, armed: AMBUSH }, {});
    game.answerIntrusion(true, 2);
    expect(retryRoll(game.card("p1", "task")).terms.circumstances).toEqual([circumstances[0]]);
    const commitment = { effort: 1, expected: { cost: 3, steps: -3, target: 0 } };
    game.do("p1", "retry-task", { entryId: game.card("p1", "task").id, commitment });
    expect(game.card("gm", "task").terms.circumstances).toEqual(circumstances);
  });

  test("intrusion.routine: refused, the success and its cost stand", () => {
    const game = new Party();
    game.task({ difficulty: 2, armed: AMBUSH }, eased);
    game.answerIntrusion(false);
    expect(game.card("p1", "task")).toMatchObject({ outcome: "routine", reopened: false, cost: 3 });
  });

  test("intrusion.routine: Effort that comes back takes its step on the damage track with it", () => {
    const game = new Party({ pools: { might: 3, speed: 10, intellect: 10 } });
    const entryId = game.task({ difficulty: 2 }, { ...eased, emptyPool: true });
    expect(game.track).toBe("impaired");
    game.do("gm", "intrude-on-task", { entryId, intrusion: AMBUSH });
    game.answerIntrusion(true, 10);
    expect([game.might, game.track]).toEqual([3, "hale"]);
  });

  test("intrusion.routine: only the latest routine success, once, and with a difficulty if it had none", () => {
    const game = new Party();
    const older = game.task({ difficulty: 0 }, {});
    const entryId = game.task({ difficulty: 0 }, {});
    const intrusion = { ...AMBUSH, difficulty: 3 };
    expect(game.try("gm", "intrude-on-task", { entryId: older, intrusion })).toEqual({ code: "not-latest-routine" });
    expect(game.try("gm", "intrude-on-task", { entryId, intrusion: AMBUSH })).toMatchObject({
      code: "needs-difficulty",
    });
    game.do("gm", "intrude-on-task", { entryId, intrusion });
    expect(game.try("gm", "intrude-on-task", { entryId, intrusion })).toEqual({ code: "not-latest-routine" });
    game.answerIntrusion(true, 9);
    expect(game.card("p1", "task")).toMatchObject({ outcome: "success", final: { target: 9 } });
  });

  test("roll.reroll: a roll forced by the deadline's default is final", () => {
    const game = new Party();
    game.task({ difficulty: 2, armed: AMBUSH }, eased);
    game.dice(2).wait(24);
    expect(game.card("p1", "task")).toMatchObject({ outcome: "failure", by: "default" });
    expect(game.owed("p1")).toEqual(["gift"]);
  });

  test("one armed on an NPC springs once, and forces no roll where there was one", () => {
    const game = new Party();
    const npcId = game.npc({ armed: { ...AMBUSH, difficulty: null } });
    const task = {
      sceneId: game.sceneId,
      characterId: game.hero,
      npcId,
      title: "Sneak",
      stat: "speed" as const,
      commitment: {},
    };
    game.dice(10).do("p1", "attempt-task", task);
    game.answerIntrusion(true);
    game.dice(10).do("p1", "attempt-task", task);
    expect(game.owed("p1")).toEqual(["gift"]);
  });
});
