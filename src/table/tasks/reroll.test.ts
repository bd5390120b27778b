import { expect, test } from "vitest";
import { Party } from "../testkit/party.ts";

test("roll.reroll: 1 XP draws another die, the better stands, and Effort is not paid again", () => {
  const game = new Party({ xp: 2 });
  game.task({}, { effort: 1 }, 8);
  game.answer("reroll", 3);
  expect(game.card("p1", "task")).toMatchObject({ dice: [8, 3], die: 8, outcome: "failure" });
  game.answer("reroll", 9);
  expect(game.card("p1", "task")).toMatchObject({
    dice: [8, 3, 9],
    die: 9,
    outcome: "success",
    rerolledBy: [game.hero, game.hero],
  });
  expect([game.might, game.xp, game.owed("p1")]).toEqual([7, 0, []]);
});

test("roll.reroll: an answer buys one die, however often it is sent", () => {
  const game = new Party({ xp: 2 });
  game.task({}, {}, 2);
  const answer = { decisionId: game.decision("p1", "reroll"), answer: "reroll" as const };
  game.dice(3).do("p1", "answer-reroll", answer);
  expect(game.try("p1", "answer-reroll", answer)).toEqual({ code: "decision-closed" });
});

test("roll.reroll: with no XP, an ally may pay", () => {
  const game = new Party({ xp: 0 });
  game.task({}, {}, 2);
  expect(game.try("p1", "answer-reroll", { decisionId: game.decision("p1", "reroll"), answer: "reroll" })).toEqual({
    code: "not-enough-xp",
  });
  game.answer("ask");
  const decisionId = game.decision("p2", "ally-reroll");
  game.do("p3", "answer-ally", { decisionId, characterId: game.third, pay: false });
  game.dice(15).do("p2", "answer-ally", { decisionId, characterId: game.ally, pay: true });
  expect(game.card("p1", "task")).toMatchObject({ outcome: "success", rerolledBy: [game.ally] });
  expect([game.sheet(game.ally).xp, game.sheet(game.third).xp, game.state.decisions]).toEqual([0, 1, {}]);
});

test("roll.reroll: only allies who can see the roll are asked", () => {
  const game = new Party({ xp: 0 });
  const offer = game.offer({}, { audience: [] });
  game.dice(2).do("p1", "take-task", { ...offer, commitment: {} });
  expect(game.try("p1", "answer-reroll", { decisionId: game.decision("p1", "reroll"), answer: "ask" })).toEqual({
    code: "no-allies",
  });
  expect(game.view("p2").decisions).toEqual([]);
});

test("roll.reroll: allies get a whole window, once", () => {
  const game = new Party({ xp: 0 });
  game.task({}, {}, 2);
  game.wait(20);
  game.answer("ask");
  game.wait(20);
  game.do("gm", "settle-decision", { decisionId: game.decision("p2", "ally-reroll") });
  game.answer("ask");
  game.wait(4);
  expect(game.state.decisions).toEqual({});
});

test("roll.one: a kept 1 is the GM's to-do, even on a success, and a rerolled one is not", () => {
  const game = new Party();
  game.task({ difficulty: 1 }, { influences: [{ kind: "bonus", label: "Luck", amount: 2 }] }, 1);
  expect([game.card("p1", "task").outcome, game.owed("gm")]).toEqual(["success", []]);
  game.answer("keep");
  expect(game.view("gm").decisions).toMatchObject([{ kind: "free-intrusion", blocking: false, mine: true }]);
  expect(game.view("p1").decisions).toEqual([]);

  game.task({}, {}, 1);
  game.answer("reroll", 2);
  game.answer("keep");
  expect(game.owed("gm")).toEqual(["free-intrusion"]);
});

test("the character's next game action keeps the die, and a post does not", () => {
  const game = new Party();
  game.task({}, {}, 2);
  game.do("p1", "write-post", {
    sceneId: game.sceneId,
    speaker: { kind: "character", id: game.hero },
    document: { type: "doc", content: [] },
    note: "Ouch",
  });
  expect(game.owed("p1")).toEqual(["reroll"]);
  game.task({}, {}, 15);
  expect(game.owed("p1")).toEqual([]);
});
