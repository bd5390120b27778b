import { describe, expect, test } from "vitest";
import { canAct, isImpaired, moveTrack, trackSteps } from "./index.ts";

const pools = ([might, speed, intellect]: number[]) => ({ might, speed, intellect });

describe("damage.track", () => {
  test.each([
    ["hale", 0, "hale"],
    ["hale", 1, "impaired"],
    ["impaired", 1, "debilitated"],
    ["debilitated", 1, "dead"],
    ["impaired", 5, "dead"],
    ["debilitated", -1, "impaired"],
    ["impaired", -3, "hale"],
  ] as const)("%s moved by %i is %s", (state, steps, expected) => {
    expect(moveTrack(state, steps)).toBe(expected);
  });

  test.each([
    [[5, 5, 5], [1, 5, 5], 0],
    [[5, 5, 5], [0, 5, 5], 1],
    [[5, 5, 5], [0, 0, 0], 3],
    [[0, 5, 5], [0, 4, 5], 0],
    [[0, 5, 5], [1, 5, 5], -1],
    [[0, 5, 5], [3, 0, 5], 0],
  ])("Pools going from %j to %j move it by %i", (before, after, steps) => {
    expect(trackSteps(pools(before), pools(after))).toBe(steps);
  });

  test.each([
    ["hale", false, true],
    ["impaired", true, true],
    ["debilitated", true, false],
    ["dead", true, false],
  ] as const)("%s has the impaired penalties: %s; can act: %s", (state, impaired, acts) => {
    expect([isImpaired(state), canAct(state)]).toEqual([impaired, acts]);
  });
});
