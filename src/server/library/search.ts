import type { Expression, ExpressionBuilder, SelectQueryBuilder, SqlBool } from "kysely";
import { LIMITS } from "../../contract/common/limits.ts";
import type { LibraryContents, LibraryFilter, LibraryPage, Listed } from "../../contract/library/api.ts";
import { wordsOf } from "../../referee/text/fold.ts";
import { gmOf } from "../../table/index.ts";
import type { Db, Tables } from "../db/tables.ts";
import type { Look } from "../store/seats.ts";
import { entryIn, nameKey } from "./rows.ts";

/** Whose entries somebody may read. Every answer is made from `within`, so what is hidden leaves no trace in any. */
export interface Scope {
  /** The account whose library it is. */
  readonly keeperId: string;
  /** Whether the site's shared entries count too. */
  readonly shared: boolean;
  /** Whether the reader is the keeper, who sees what is hidden. */
  readonly keeper: boolean;
}

export function ownScope(accountId: string): Scope {
  return { keeperId: accountId, shared: false, keeper: true };
}

/** The library of whoever has the chair now, and the shared entries. */
export async function scopeIn({ db, state, viewer }: Look): Promise<Scope> {
  const gm = gmOf(state);
  const seat = gm && (await db.selectFrom("members").select("account_id").where("id", "=", gm.id).executeTakeFirst());
  return { keeperId: seat?.account_id ?? "", shared: true, keeper: viewer.gm };
}

type Entries = SelectQueryBuilder<Tables, "library_entries", object>;
type Builder = ExpressionBuilder<Tables, "library_entries">;

function within(db: Db, { keeperId, shared, keeper }: Scope): Entries {
  const hidden: (0 | 1)[] = keeper ? [0, 1] : [0];
  const readable = db.selectFrom("library_entries").where("hidden", "in", hidden);
  if (!shared) return readable.where("account_id", "=", keeperId);
  return readable.where((where) => {
    // The keeper's own takes the place of a shared one of its name, but only for those who can see hers.
    const hers = where
      .selectFrom("library_entries as hers")
      .select("hers.kind")
      .where("hers.account_id", "=", keeperId)
      .whereRef("hers.kind", "=", "library_entries.kind")
      .whereRef("hers.name_words", "=", "library_entries.name_words")
      .where("hers.hidden", "in", hidden);
    return where("account_id", "=", keeperId).or(where("shared", "=", 1).and(where.not(where.exists(hers))));
  });
}

function hasWords(where: Builder, column: "words" | "name_words", q: string): Expression<SqlBool> {
  // Folded words are letters and digits alone, so none needs escaping.
  return where.and([...new Set(wordsOf(q))].map((word) => where(column, "like", `% ${word}%`)));
}

export function matching(db: Db, scope: Scope, { q, kinds, pack }: LibraryFilter): Entries {
  let entries = within(db, scope).where((where) => hasWords(where, "words", q));
  if (kinds.length > 0) entries = entries.where("kind", "in", kinds);
  return pack === undefined ? entries : entries.where("pack", "=", pack);
}

export async function search(db: Db, scope: Scope, filter: LibraryFilter, from: number): Promise<LibraryPage> {
  const entries = matching(db, scope, filter);
  const counts = await entries
    .select(({ fn }) => ["account_id", fn.countAll().as("count")])
    .groupBy("account_id")
    .execute();
  const total = counts.reduce((sum, { count }) => sum + Number(count), 0);
  const own = scope.keeper ? Number(counts.find((row) => row.account_id === scope.keeperId)?.count ?? 0) : 0;

  const byRelevance = entries.orderBy((by) =>
    by
      .case()
      .when("name_words", "=", nameKey(filter.q))
      .then(0)
      .when(hasWords(by, "name_words", filter.q))
      .then(1)
      .else(2)
      .end(),
  );
  const page = byRelevance.orderBy("name_words").orderBy("kind").orderBy("pack").orderBy("id");
  const found = await listed(page.limit(LIMITS.page).offset(from), scope);
  return { found, total, own, next: from + LIMITS.page < total ? from + LIMITS.page : null };
}

export async function contentsOf(db: Db, scope: Scope): Promise<LibraryContents> {
  const rows = await within(db, scope)
    .select(({ fn }) => ["pack", "kind", fn.countAll().as("count")])
    .groupBy(["pack", "kind"])
    .orderBy("pack")
    .orderBy("kind")
    .execute();
  return { counts: rows.map((row) => ({ ...row, count: Number(row.count) })) };
}

async function listed(entries: Entries, { keeperId, keeper }: Scope): Promise<Listed[]> {
  const rows = await entries
    .select(["id", "account_id", "pack", "kind", "hidden", "shared", "revision", "details"])
    .execute();
  return rows.map((row) => ({
    id: row.id,
    entry: entryIn(row),
    pack: row.pack,
    hidden: row.hidden === 1,
    shared: row.shared === 1,
    revision: keeper && row.account_id === keeperId ? row.revision : null,
  }));
}
