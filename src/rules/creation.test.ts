import { expect, test } from "vitest";
import { DEFAULT_TYPES, startingStats } from "./index.ts";

const stats = (might: number, speed: number, intellect: number) => ({ might, speed, intellect });

test.each([
  ["fighter", stats(0, 0, 0), stats(14, 12, 7), stats(1, 1, 0), 2],
  ["adept", stats(0, 0, 0), stats(10, 11, 12), stats(0, 0, 1), 3],
  ["all-rounder", stats(0, 1, 0), stats(13, 12, 10), stats(0, 1, 0), 2],
] as const)("character.create: a new %s", (id, placed, maxPools, edge, cypherLimit) => {
  const choices = { points: stats(3, 2, 1), edge: placed, extra: stats(0, 0, -1) };
  expect(startingStats(DEFAULT_TYPES[id], choices)).toEqual({ tier: 1, effort: 1, maxPools, edge, cypherLimit });
});
