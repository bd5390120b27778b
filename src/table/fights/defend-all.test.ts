import { describe, expect, test } from "vitest";
import type { Commitment } from "../../contract/rolls/task.ts";
import { type ClawInput, Skirmish } from "../testkit/skirmish.ts";

/** Attacks of target 9 and damage 3, on a hero with Pools of 10 and no Edge. */
function beset(...claws: ClawInput[]) {
  const game = new Skirmish().fight();
  return game.npcTurn(claws.map((claw) => game.claw("p1", claw)));
}

function open(game: Skirmish, kind: string, viewer = "p1") {
  return game.view(viewer).decisions.filter((each) => each.kind === kind);
}

function all(game: Skirmish, commitment: Partial<Commitment> = {}) {
  return { defences: open(game, "defence").map(({ id }) => ({ decisionId: id, commitment })) };
}

describe("defence.roll against several attacks", () => {
  test("each has its own die and cost, and every failure can still be rerolled", () => {
    const game = beset({}, {}, {});
    game.dice(5, 6, 4).do("p1", "defend-all", all(game, { effort: 1 }));
    expect([game.pools("p1"), open(game, "reroll").length]).toEqual([[10, 1, 10], 2]);
    const [, last] = open(game, "reroll");
    game.dice(15).do("p1", "answer-reroll", { decisionId: last.id, answer: "reroll" });
    expect([game.might, open(game, "reroll").length]).toEqual([10, 1]);
    game.keep("p1");
    expect([game.might, game.owed("p1")]).toEqual([7, ["action"]]);
  });

  test("the dice are kept together, once, and only by their owner", () => {
    const game = beset({}, {});
    game.dice(5, 4).do("p1", "defend-all", all(game));
    const body = { decisionIds: open(game, "reroll").map(({ id }) => id) };
    expect(game.refusal("p2", "keep-rolls", body)).toBe("forbidden");
    game.do("p1", "keep-rolls", body);
    expect([game.might, game.refusal("p1", "keep-rolls", body)]).toEqual([4, "decision-closed"]);
  });

  test("it stops short of emptying a Pool, and tells only the player and the GM why", () => {
    const game = beset({}, {}, {});
    game.dice(10).do("p1", "defend-all", all(game, { effort: 2, emptyPool: true }));
    const why = (viewer: string) => open(game, "defence", viewer).map(({ halted }) => halted);
    expect(game.pools("p1")).toEqual([10, 5, 10]);
    expect([why("p1"), why("gm"), why("p2")]).toEqual([
      ["pool", "pool"],
      ["pool", "pool"],
      [undefined, undefined],
    ]);
  });

  test("it stops for the second defence of a double attack", () => {
    const game = beset({ second: { stat: "might", onlyOnHit: false } }, {});
    game.dice(10).do("p1", "defend-all", all(game));
    expect(open(game, "defence").map(({ halted }) => halted)).toEqual(["question", undefined]);
  });

  test("it stops when an earlier blow has changed what the next costs", () => {
    const game = beset({ area: true, minimum: 10 }, {});
    const expected = { cost: 3, steps: -1, target: null };
    game.dice(10).do("p1", "defend-all", all(game, { effort: 1, expected }));
    expect(open(game, "defence").map(({ halted }) => halted)).toEqual(["changed"]);
  });

  test("a fault in any of them is refused before a die", () => {
    const game = beset({}, {});
    const [one, two] = all(game).defences;
    const refusal = (by: string, ...defences: (typeof one)[]) => game.refusal(by, "defend-all", { defences });
    expect(refusal("p1", one, { ...two, commitment: { skills: ["Flying"] } })).toBe("not-on-sheet");
    expect([refusal("p1", one, one), refusal("p2", one, two)]).toEqual(["invalid-input", "forbidden"]);
  });
});
