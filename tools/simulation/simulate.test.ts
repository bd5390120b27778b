import { expect, test } from "vitest";
import { RULE_IDS } from "../../src/rules/index.ts";
import { report, simulate } from "./simulate.ts";

test("a small run finds no fault, and reaches most of the rules", { timeout: 120_000 }, async () => {
  const run = await simulate(20, 1);
  expect(report(run, 1, 0).join("\n")).toMatch(/^No fault in 20 games from seed 1: .*$/m);
  expect(Math.min(...Object.values(run.tally.counts))).toBeGreaterThan(0);
  expect(run.tally.unreached.size).toBeLessThan(RULE_IDS.length / 4);
  for (const name of ["companion-act", "companion-defend", "defend-all", "answer-play-out"])
    expect(run.tally.neverAccepted).not.toContain(name);
});

test("a game plays the same alone as after another", async () => {
  const [both, first, second] = [await simulate(2, 7), await simulate(1, 7), await simulate(1, 8)];
  const sums = Object.entries(first.tally.counts).map(([name, count]) => [name, count + second.tally.counts[name]]);
  expect(both.tally.counts).toEqual(Object.fromEntries(sums));
});

test("the rules that a run never reached are named above its summary", async () => {
  const [rules, commands, summary] = report(await simulate(0, 1), 1, 0);
  expect(rules).toBe(`Rules never reached: ${RULE_IDS.join(", ")}`);
  expect(commands).toMatch(/^Commands never accepted: .*npc-turn/);
  expect(summary).toContain(`0 of ${RULE_IDS.length} rules`);
});
