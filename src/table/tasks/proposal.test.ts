import { describe, expect, test } from "vitest";
import type { CommandInput } from "../../contract/game/commands.ts";
import { Party } from "../testkit/party.ts";
import { Skirmish } from "../testkit/skirmish.ts";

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

describe("task.declare: a proposal that comes back in a fight", () => {
  function returned() {
    const game = new Skirmish().fight();
    game.do("p1", "propose-task", { ...game.as("p1"), title: "Lift", stat: "might", commitment: {} });
    const rating = { stat: "speed", difficulty: 3 } as const;
    game.do("gm", "rate-proposal", { decisionId: game.decision("gm", "proposal"), rating });
    return { game, offer: { decisionId: game.decision("p1", "offer"), characterId: game.hero } };
  }

  test("gives the action back if it is turned down, and only once", () => {
    const { game, offer } = returned();
    game.do("p1", "pass-task", offer);
    game.void(game.card("gm", "offer").id);
    expect(game.owed("p1")).toEqual(["action"]);
  });

  test("gives the action back if its roll is voided", () => {
    const { game, offer } = returned();
    const entryId = game.dice(9).do("p1", "take-task", { ...offer, commitment: {} });
    expect(game.owed("p1")).toEqual([]);
    game.void(entryId);
    expect(game.owed("p1")).toEqual(["action"]);
  });
});

test("action.jump: a distance can be rated past 10, and nothing else can", () => {
  const jump = proposed({ action: { kind: "jump", metres: 4.5, style: "standing" } });
  jump.rate({ difficulty: 11 });
  expect(jump.game.card("gm", "task").terms.difficulty).toBe(11);
  const { game, decisionId } = proposed();
  expect(game.try("gm", "rate-proposal", { decisionId, rating: { stat: "might", difficulty: 11 } })).toEqual({
    code: "too-big",
    field: "rating.difficulty",
    params: { limit: 10 },
  });
});

test.each([
  [false, 12],
  [true, 15],
])("action.climb: with enemy fire %s, a stone wall takes a %i", (underFire, target) => {
  const { game, rate } = proposed({ action: { kind: "climb", underFire }, commitment: {} });
  rate({ difficulty: 3 }, 15);
  expect(game.card("gm", "task").final?.target).toBe(target);
});
