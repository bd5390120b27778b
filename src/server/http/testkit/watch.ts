import { type RawBuilder, sql, type TableMetadata } from "kysely";
import { expect, onTestFinished, vi } from "vitest";
import type { Chance } from "../../../../tools/simulation/model/chance.ts";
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
    const query = contentOf(await db.introspection.getTables()).compile(db);
    const look = async () => (await db.executeQuery(query)).rows[0];
    let before = await look();
    await work(async (what, send) => {
      const answer = await send();
      const after = await look();
      const label = what.slice(0, 3_000);
      expect(answer.status, label).toBeLessThan(500);
      if (answer.status >= 400) {
        expect(answer.body.problems[0].code, label).toBe(answer.body.code);
        expect(
          Object.keys(after).filter((table) => before[table] !== after[table]),
          label,
        ).toEqual([]);
      }
      before = after;
      return answer;
    });
  });
}

/** One row, with a column for each table. */
function contentOf(tables: readonly TableMetadata[]): RawBuilder<Record<string, unknown>> {
  const columns = tables.map(({ name, columns }) => {
    const row = sql`concat_ws('|', ${sql.join(columns.map((column) => sql.ref(column.name)))})`;
    const all = LOGS.includes(name) ? sql`count(*)` : sql`string_agg(${row}, ';')`;
    return sql`(select ${all} from ${sql.table(name)}) as ${sql.ref(name)}`;
  });
  return sql`select ${sql.join(columns)}`;
}
