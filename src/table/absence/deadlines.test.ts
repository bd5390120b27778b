import { expect, test } from "vitest";
import { Party } from "../testkit/party.ts";
import { HOUR } from "../testkit/table.ts";
import { nextDeadline } from "./deadlines.ts";

test("silence spends nothing: the offer lapses, the die is kept, the intrusion is accepted, each once", () => {
  const game = new Party({}, { windowHours: 12 });
  game.task({}, {}, 2);
  game.offer();
  game.intrude();
  expect(nextDeadline(game.state)).toBe(game.now + 12 * HOUR);
  expect(game.wait(11).events).toEqual([]);
  game.wait(1);
  expect([game.card("p1", "offer").status, game.card("p1", "intrusion").status]).toEqual(["lapsed", "defaulted"]);
  expect([game.might, game.xp, game.owed("p1"), nextDeadline(game.state)]).toEqual([10, 2, ["gift"], null]);
  expect(game.wait(100).events).toEqual([]);
});

test("a pause stops every clock, those started during it too", () => {
  const game = new Party();
  game.offer();
  game.wait(20);
  game.do("gm", "pause-game", { paused: true });
  game.wait(100);
  game.intrude();
  game.wait(100);
  expect(nextDeadline(game.state)).toBeNull();
  game.do("gm", "pause-game", { paused: false });
  expect(game.view("p1").decisions.map(({ deadline }) => deadline)).toEqual([
    game.now + 4 * HOUR,
    game.now + 24 * HOUR,
  ]);
});

test("the GM can settle a decision by its default now, if it has one", () => {
  const game = new Party();
  game.intrude();
  const decisionId = game.decision("p1", "intrusion");
  expect(game.try("p2", "settle-decision", { decisionId })).toEqual({ code: "forbidden" });
  game.do("gm", "settle-decision", { decisionId });
  expect(game.try("gm", "settle-decision", { decisionId: game.decision("p1", "gift") })).toEqual({
    code: "no-default",
  });
});
