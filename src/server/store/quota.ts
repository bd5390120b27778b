import { sql } from "kysely";
import { LIMITS, MEGABYTE } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { type Clock, MINUTE, SECOND } from "../common/time.ts";
import { isShared } from "../db/postgres.ts";
import type { Db } from "../db/tables.ts";
import { fileWords } from "./words.ts";

/** The share of the limit up to which each is stored. The last part is kept for the games under way. */
const SHARES = { growth: LIMITS.growthShare, play: 1 } as const;
const REFUSALS = { growth: "site-nearly-full", play: "site-full" } as const;

/** The most room that an imported entry takes for its size: its words are stored again for search, and then indexed. */
export const ENTRY_COPIES = 4;

/** Growth is a picture, an invitation, an import or a new game. Play is all else that is stored. */
export type Purpose = keyof typeof SHARES;

/** In bytes. */
interface Use {
  readonly used: number;
  readonly limit: number;
}

interface Reading extends Use {
  /** False for a quick estimate, in which `used` may be too high. */
  readonly exact: boolean;
}

/** The site's storage, against its owner's limit. Call it outside any transaction. */
export interface Quota {
  /** Null if so many more bytes may be stored, which then count as used until the next measure. */
  take(purpose: Purpose, bytes: number): Promise<Refusal | null>;
  /** The same, but it counts nothing. */
  check(purpose: Purpose, bytes?: number): Promise<Refusal | null>;
  /** Measures now. */
  measure(): Promise<Use>;
  /** The bytes that are left for growth, measured now. */
  spare(): Promise<number>;
  setLimit(megabytes: number): Promise<void>;
  /** Much has been deleted, so the last measure is of no use. */
  forget(): void;
}

/** It measures the database itself, so whatever a feature stores is counted. */
export function createQuota(db: Db, clock: Clock): Quota {
  const life = isShared(db) ? MINUTE : SECOND;
  let last: { readonly at: number; readonly reading: Promise<Reading>; taken: number } | null = null;

  async function readNow(exact: boolean): Promise<Reading> {
    const row = await db
      .selectFrom("site_settings")
      .select("value")
      .where("name", "=", "storage_megabytes")
      .executeTakeFirst();
    const limit = (row?.value ?? LIMITS.siteMegabytes) * MEGABYTE;
    return { used: await (exact ? bytesInUse(db) : bytesAtMost(db)), limit, exact };
  }

  function read(exact: boolean): NonNullable<typeof last> {
    last = { at: clock(), reading: readNow(exact), taken: 0 };
    last.reading.catch(forget);
    return last;
  }

  function forget(): void {
    last = null;
  }

  async function check(purpose: Purpose, bytes = 0): Promise<Refusal | null> {
    const fits = ({ used, limit }: Use, taken: number): boolean => used + taken + bytes < limit * SHARES[purpose];
    const known = last && Math.abs(clock() - last.at) < life ? last : read(false);
    const reading = await known.reading;
    if (fits(reading, known.taken)) return null;
    // Before refusing, an estimate is replaced by an exact measure.
    const sure = reading.exact && (known.taken === 0 || !fits(reading, 0));
    // The latest posts take the rest of their room only when they are filed for search.
    if (!sure) await fileWords(db);
    const use = sure ? reading : await read(true).reading;
    if (fits(use, 0)) return null;
    return { code: use.used >= use.limit ? REFUSALS.play : REFUSALS[purpose] };
  }

  return {
    check,
    forget,
    async take(purpose, bytes) {
      const refusal = await check(purpose, purpose === "growth" ? bytes : 0);
      if (!refusal && last) last.taken += bytes;
      return refusal;
    },
    measure: () => read(true).reading,
    async spare() {
      const { used, limit } = await read(true).reading;
      return Math.max(0, Math.floor(limit * SHARES.growth) - used);
    },
    async setLimit(value) {
      await db
        .insertInto("site_settings")
        .values({ name: "storage_megabytes", value })
        .onConflict((conflict) => conflict.column("name").doUpdateSet({ value }))
        .execute();
      forget();
    },
  };
}

/** About what PostgreSQL spends on a row's header and its places in the indexes. */
const ROW_BYTES = 100;

/** Quick, and never much under `bytesInUse`. PostgreSQL's files keep their size when rows are deleted. */
async function bytesAtMost(db: Db): Promise<number> {
  if (!isShared(db)) return bytesInUse(db);
  const { rows } = await sql<{ bytes: number }>`select pg_database_size(current_database()) as bytes`.execute(db);
  return Number(rows[0]?.bytes);
}

/** What the database holds, without the space that deletions have left for reuse. PostgreSQL reads every row for it. */
async function bytesInUse(db: Db): Promise<number> {
  const query = isShared(db)
    ? sql`select sum(bytes) as bytes from (${sql.join(await sizesOfTables(db), sql` union all `)}) as sizes`
    : sql`select (page_count - freelist_count) * page_size as bytes
          from pragma_page_count, pragma_freelist_count, pragma_page_size`;
  return Number((await query.$castTo<{ bytes: number }>().execute(db)).rows[0]?.bytes);
}

async function sizesOfTables(db: Db): Promise<unknown[]> {
  const { rows } = await sql<{ name: string; columns: string[] }>`
    select table_name as name, array_agg(column_name::text) as columns
    from information_schema.columns where table_schema = current_schema() group by table_name`.execute(db);
  return rows.map(({ name, columns }) => {
    const sizes = columns.map((column) => sql`coalesce(pg_column_size(${sql.id(column)}), 0)`);
    return sql`select sum(${sql.lit(ROW_BYTES)} + ${sql.join(sizes, sql` + `)}) as bytes from ${sql.id(name)}`;
  });
}
