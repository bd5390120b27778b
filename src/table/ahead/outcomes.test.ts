import { expect, test } from "vitest";
import { plainText } from "../../referee/text/document.ts";
import { AMBUSH, Party } from "../testkit/party.ts";

const outcomes = { success: "It opens", failure: "It holds" };

function told(party: Party, memberId = "p1") {
  return party.timeline(memberId).flatMap((entry) => (entry.kind === "post" ? [plainText(entry.document).trim()] : []));
}

function take(party: Party, rating: Parameters<Party["offer"]>[0], ...dice: number[]) {
  const offer = party.offer(rating, { outcomes });
  return party.dice(...dice).do("p1", "take-task", { ...offer, commitment: {} });
}

test("a success posts its text at once as the GM's, and no player is shown the other", () => {
  const party = new Party();
  take(party, {}, 15);
  expect(told(party, "p2")).toEqual(["It opens"]);
  expect(party.timeline("p1").at(-1)).toMatchObject({ authorId: "gm", speaker: { kind: "narrator" } });
  expect(JSON.stringify([party.timeline("p1"), party.view("p1")])).not.toContain("It holds");
  expect(party.owed("gm")).toEqual([]);
});

test("roll.reroll: nothing is posted until the die is final, by an answer or a deadline", () => {
  const party = new Party({ xp: 2 });
  take(party, {}, 3);
  expect(told(party)).toEqual([]);
  party.answer("reroll", 15);
  expect(told(party)).toEqual(["It opens"]);
  take(party, {}, 3);
  party.wait(24 * 8);
  expect(told(party)).toEqual(["It opens", "It holds"]);
});

test("task.retry: the failure is read before the retry, which has the same outcomes", () => {
  const party = new Party();
  const entryId = take(party, {}, 3);
  party.dice(15).do("p1", "retry-task", { entryId, commitment: { effort: 1 } });
  expect(
    party
      .timeline("p1")
      .slice(-4)
      .map(({ kind }) => kind),
  ).toEqual(["task", "post", "task", "post"]);
  expect(told(party)).toEqual(["It holds", "It opens"]);
});

test("a re-rate swaps the text and a void withdraws it", () => {
  const party = new Party();
  const entryId = take(party, {}, 10);
  party.answer("keep");
  const rerate = (difficulty: number) =>
    party.do("gm", "rerate-task", { entryId, difficulty, circumstances: [], reason: "Error" });
  const preview = party.preview("rerate-task", { entryId, difficulty: 3, circumstances: [], reason: "Error" });
  expect([preview.outcome, told(party)]).toEqual(["swapped", ["It holds"]]);
  rerate(3);
  expect(told(party)).toEqual(["It opens"]);
  const { id } = party.timeline("p1").at(-1) ?? {};
  rerate(2);
  expect(party.timeline("p1").filter(({ kind }) => kind === "post")).toMatchObject([{ id }]);
  rerate(5);
  expect(told(party)).toEqual([]);
  party.answer("keep");
  expect(told(party)).toEqual(["It holds"]);
  party.do("gm", "void-action", { entryId, reason: "Error" });
  expect(told(party)).toEqual([]);
});

test("task.hint: a sealed task posts nothing until it is unsealed", () => {
  const party = new Party();
  const entryId = take(party, { sealed: true }, 15);
  party.answer("keep");
  expect(told(party)).toEqual([]);
  party.do("gm", "unseal-task", { entryId });
  expect(told(party)).toEqual(["It opens"]);
  expect(party.owed("gm")).toEqual([]);
});

test("intrusion.routine: an armed one holds the success back, and a later one withdraws it once accepted", () => {
  const party = new Party();
  const intrusion = { ...AMBUSH, difficulty: 4 };
  take(party, { difficulty: 0, armed: intrusion });
  expect(told(party)).toEqual([]);
  party.answerIntrusion(false);
  expect(told(party)).toEqual(["It opens"]);

  party.adjust({ xp: 1 });
  party.do("gm", "intrude-on-task", { entryId: take(party, { difficulty: 0 }), intrusion });
  expect(told(party)).toEqual(["It opens", "It opens"]);
  party.answerIntrusion(true, 3);
  party.answer("keep");
  expect(told(party)).toEqual(["It opens", "It holds"]);
});

test("each taker of a whispered offer has an outcome, which only its readers see", () => {
  const party = new Party();
  const { decisionId } = party.offer({}, { outcomes, characterIds: [party.hero, party.ally], audience: [] });
  party.dice(15).do("p1", "take-task", { decisionId, characterId: party.hero, commitment: {} });
  party.dice(3).do("p2", "take-task", { decisionId, characterId: party.ally, commitment: {} });
  party.do("p2", "answer-reroll", { decisionId: party.decision("p2", "reroll"), answer: "keep" });
  expect([told(party, "p2"), told(party, "p3")]).toEqual([["It opens", "It holds"], []]);
});

test("a side that was left blank posts nothing, and tags for secrets are refused", () => {
  const party = new Party();
  const offer = party.offer({}, { outcomes: { failure: "It holds" } });
  party.dice(15).do("p1", "take-task", { ...offer, commitment: {} });
  expect(told(party)).toEqual([]);
  expect(() => party.offer({}, { outcomes: { success: "[private=Hero]A key[/private]" } })).toThrow(/secret-tag/);
});
