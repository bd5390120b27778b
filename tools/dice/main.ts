// Rolls the server's real dice, and fails if a chi-square test finds them unfair. It is no part of the tests, because
// fair dice fail it too, about once in a thousand runs.
import { fairDie } from "../../src/server/common/random.ts";

const ROLLS = 1_000_000;
const SIDES = [2, 4, 6, 8, 10, 12, 20, 100];
/** Shared by two tests of each die and by both tails: dice that are too even are no more random than loaded ones. */
const THRESHOLD = 0.001 / (SIDES.length * 2 * 2);

/** `draw` gives a cell, from 0. */
function chiSquare(cells: number, draw: () => number): Record<"statistic" | "freedom" | "p", number> {
  const counts = Array(cells).fill(0);
  for (let drawn = 0; drawn < ROLLS; drawn += 1) counts[draw()] += 1;
  const expected = ROLLS / cells;
  const statistic = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return { statistic, freedom: cells - 1, p: upperTail(statistic, cells - 1) };
}

/** One minus the regularized lower gamma function, by its power series. */
function upperTail(statistic: number, freedom: number): number {
  const [shape, x] = [freedom / 2, statistic / 2];
  let logGamma = freedom % 2 === 0 ? 0 : Math.log(Math.PI) / 2;
  for (let factor = shape; factor > 0; factor -= 1) logGamma += Math.log(factor);
  let logTerm = shape * Math.log(x) - x - logGamma;
  let below = 0;
  for (let next = shape + 1; next <= x || logTerm > -50; next += 1) {
    below += Math.exp(logTerm);
    logTerm += Math.log(x / next);
  }
  return Math.max(0, 1 - below);
}

for (const sides of SIDES) {
  const face = (): number => fairDie(sides) - 1;
  const tests = { faces: chiSquare(sides, face), pairs: chiSquare(sides ** 2, () => face() * sides + face()) };
  for (const [name, { statistic, freedom, p }] of Object.entries(tests)) {
    const fair = p > THRESHOLD && p < 1 - THRESHOLD;
    if (!fair) process.exitCode = 1;
    const figures = `χ²(${freedom}) = ${statistic.toFixed(1)}`.padEnd(20);
    console.log(`${`d${sides}`.padEnd(5)} ${name}  ${figures} p = ${p.toFixed(4)}  ${fair ? "ok" : "UNFAIR"}`);
  }
}
