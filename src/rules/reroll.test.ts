import { describe, expect, test } from "vitest";
import { invitesReroll, type Resolution, resolveTask, standingDie } from "./index.ts";

describe("roll.reroll", () => {
  test.each([
    [[], undefined],
    [[7], 7],
    [[4, 13], 13],
    [[13, 4], 13],
    [[2, 9, 5], 9],
  ])("of %j, %s stands", (dice, die) => {
    expect(standingDie(dice)).toBe(die);
  });

  test("a 1 that is rerolled away gives no intrusion, and Effort is paid once", () => {
    expect(resolveTask({ difficulty: 4, effort: 1 }, standingDie([1, 2]))).toMatchObject({ intrusion: false, cost: 3 });
  });

  test.each([
    ["a failure", true, { difficulty: 3 }, 8],
    ["a success", false, { difficulty: 3 }, 9],
    ["a 1 that succeeds", true, { difficulty: 1, bonus: 2 }, 1],
    ["a sealed success", true, { difficulty: 3, sealed: true }, 9],
    ["a routine task", false, { difficulty: 0 }, 1],
    ["an impossible task", false, { difficulty: 7 }, 1],
  ])("offered on %s: %s", (_what, offered, task, die) => {
    expect(invitesReroll(resolveTask(task, die) as Resolution, "sealed" in task)).toBe(offered);
  });
});
