import { expect, test } from "vitest";
import type { CommandInput } from "../../contract/commands.ts";
import { Party } from "../testkit/party.ts";

function proposed(rest: Partial<CommandInput<"propose-task">> = {}) {
  const game = new Party();
  game.do("p1", "propose-task", {
    sceneId: game.sceneId,
    characterId: game.hero,
    title: "Lift",
    stat: "might",
    commitment: { effort: 1 },
    ...rest,
  });
  const decisionId = game.decision("gm", "proposal");
  const rate = (rating: Partial<CommandInput<"rate-proposal">["rating"]>, ...dice: number[]) =>
    game.dice(...dice).do("gm", "rate-proposal", { decisionId, rating: { stat: "might", difficulty: 3, ...rating } });
  return { game, decisionId, rate };
}

test("task.declare: a proposal costs nothing until it is rated, and then resolves at once", () => {
  const { game, rate } = proposed();
  game.wait(1_000);
  expect(game.might).toBe(10);
  rate({}, 6);
  expect(game.card("p1", "task")).toMatchObject({ outcome: "success", cost: 3, final: null });
  expect([game.might, game.card("p1", "proposal").status]).toEqual([7, "rated"]);
});

test("task.declare: what the GM calls routine spends no Effort", () => {
  const { game, rate } = proposed();
  rate({ difficulty: 0 });
  expect([game.card("p1", "task").outcome, game.might]).toEqual(["routine", 10]);
});

test.each([
  ["stat", {}, { stat: "speed" }, {}],
  ["cost", {}, { initialCost: 1 }, {}],
  ["asked", { askFirst: true }, {}, {}],
  ["sheet", {}, {}, { pools: { might: 2 } }],
  ["sheet", {}, {}, { pools: { might: 3 } }],
  ["sheet", {}, {}, { track: "impaired" }],
] as const)("it comes back as an offer, with no die or cost: %s %j %j %j", (returned, proposal, rating, changes) => {
  const { game, rate } = proposed(proposal);
  game.adjust({ money: 1, ...changes });
  const { might } = game;
  rate(rating);
  expect(game.view("p1").decisions).toMatchObject([{ kind: "offer", entry: { returned }, commitment: { effort: 1 } }]);
  expect(game.might).toBe(might);
});

test("its player withdraws it, the GM turns it down, and nobody else can", () => {
  const { game, decisionId } = proposed();
  expect(game.try("p2", "drop-proposal", { decisionId })).toEqual({ code: "forbidden" });
  game.do("gm", "drop-proposal", { decisionId, note: "Too far" });
  expect(game.card("p1", "proposal")).toMatchObject({ status: "declined", note: "Too far" });

  const other = proposed();
  other.game.do("p1", "drop-proposal", { decisionId: other.decisionId });
  expect(other.game.card("p1", "proposal").status).toBe("withdrawn");
});
