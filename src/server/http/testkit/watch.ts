import { sql } from "kysely";
import { expect, onTestFinished, vi } from "vitest";
import type { Chance } from "../../../simulation/chance.ts";
import type { Db } from "../../db/tables.ts";
import type { Answer } from "../../testkit/client.ts";
import { inDatabase } from "../../testkit/database.ts";
import { openSite, type TestSite } from "../../testkit/site.ts";

/** These only grow, and fast, so their rows are counted and not read. */
const LOGS = ["game_log", "snapshots", "requests", "relays", "post_versions", "entry_readers"];

/** A site with seeded dice and no limit on rates, on which nothing happens but by a request. */
export function openQuietSite(chance: Chance): Promise<TestSite> {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  return openSite({ rateLimit: 1e9, signInLimit: 1e9, log: true, dice: (sides) => chance.between(1, sides) });
}

/** Makes one request, which must not be a fault, and must leave the database as it was if it is refused. */
export type Watch = (what: string, send: () => Promise<Answer>) => Promise<Answer>;

export function watching(site: TestSite, work: (watch: Watch) => Promise<void>): Promise<void> {
  return inDatabase(site, async (db) => {
    const tables = (await db.introspection.getTables()).map(({ name }) => name);
    let before = await contentOf(db, tables);
    await work(async (what, send) => {
      const answer = await send();
      const after = await contentOf(db, tables);
      const label = what.slice(0, 3_000);
      expect(answer.status, label).toBeLessThan(500);
      if (answer.status >= 400) {
        expect(answer.body.problems[0].code, label).toBe(answer.body.code);
        expect(
          tables.filter((_, index) => before[index] !== after[index]),
          label,
        ).toEqual([]);
      }
      before = after;
      return answer;
    });
  });
}

async function contentOf(db: Db, tables: readonly string[]): Promise<string[]> {
  const content: string[] = [];
  for (const table of tables) {
    const columns = sql.raw(LOGS.includes(table) ? "count(*)" : "*");
    content.push(JSON.stringify((await sql`select ${columns} from ${sql.table(table)}`.execute(db)).rows));
  }
  return content;
}
