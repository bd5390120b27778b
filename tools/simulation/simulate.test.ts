import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { RULE_IDS } from "../../src/rules/index.ts";
import { checkEntry, checkState } from "../../src/server/archive/check.ts";
import { openThrowawayDatabase } from "../../src/server/db/open.ts";
import type { Db } from "../../src/server/db/tables.ts";
import { load } from "../../src/server/store/log.ts";
import { type Run, report, simulate, simulateIn } from "./simulate.ts";

describe("a small run", () => {
  let db: Db;
  let run: Run;
  beforeAll(async () => {
    db = await openThrowawayDatabase();
    run = await simulateIn(db, 20, 1);
  }, 240_000);
  afterAll(() => db.destroy());

  test("finds no fault, and reaches most of the rules", () => {
    expect(report(run, 1, 0).join("\n")).toMatch(/^No fault in 20 games from seed 1: .*$/m);
    expect(Math.min(...Object.values(run.tally.counts))).toBeGreaterThan(0);
    expect(run.tally.unreached.size).toBeLessThan(RULE_IDS.length / 4);
    for (const name of ["companion-act", "companion-defend", "defend-all", "answer-play-out"])
      expect(run.tally.neverAccepted).not.toContain(name);
  });

  test("writes only what passes an import's checks unchanged, as do five more games", async () => {
    expect((await simulateIn(db, 5, 21)).fault).toBeNull();
    const games = await db.selectFrom("games").select("id").execute();
    expect(games.length).toBeGreaterThan(5);
    for (const { id } of games) {
      const { state } = await load(db, id, undefined);
      // A game whose GM has left has nobody to export it.
      if (Object.values(state.members).every(({ gone }) => gone)) continue;
      expect(await checkState(state)).toEqual(state);
      for (const { body } of await db.selectFrom("entries").select("body").where("game_id", "=", id).execute())
        if (body) expect(checkEntry(state, JSON.parse(body)), body).toBeNull();
    }
  });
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
