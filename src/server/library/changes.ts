import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import type { AddEntry, Changed, ChangeEntries, EditEntry, Selection } from "../../contract/library/api.ts";
import type { LibraryEntry } from "../../contract/library/entry.ts";
import { GM_KINDS } from "../../contract/library/kinds.ts";
import type { Account } from "../../contract/site/api.ts";
import { suggestedFor, withEffects } from "../../referee/sheets/library-entry.ts";
import { DICE_LIMITS, parseDice } from "../../rules/index.ts";
import { newId } from "../common/random.ts";
import { pacer } from "../common/time.ts";
import type { Db } from "../db/tables.ts";
import { transact } from "../db/transactions.ts";
import { lockAccount } from "../store/seats.ts";
import { batchesOf, checkRoom, contentOf, entryIn, hiddenFlag } from "./rows.ts";
import { matching, ownScope } from "./search.ts";

type Saved = { id: string } | Refusal;

const HELD = ["id", "kind", "hidden", "revision", "bytes", "details"] as const;

interface Held {
  readonly id: string;
  readonly hidden: 0 | 1;
  readonly revision: number;
  readonly bytes: number;
}

/** One change of a library at a time, so that its limits and revisions hold. */
function changing<Value>(db: Db, accountId: string, work: (tx: Db) => Promise<Value>): Promise<Value | Refusal> {
  return transact(db, async (tx) => (await lockAccount(tx, accountId)) ?? work(tx));
}

/** A level that is no number must be dice, or the item could never be handed out. */
function checkLevel(entry: LibraryEntry, before?: LibraryEntry): Refusal | null {
  const level = levelOf(entry);
  // One that came so in a file does not stand in the way of other changes.
  if (typeof level !== "string" || parseDice(level) || (before && level === levelOf(before))) return null;
  return { code: "invalid-dice", field: "entry.details.level", params: DICE_LIMITS };
}

function levelOf({ kind, details }: LibraryEntry): number | string | null {
  if (kind === "gear") return details.item?.level ?? null;
  return kind === "cypher" || kind === "artifact" ? details.level : null;
}

/** Saving the very same again adds nothing, so a request may be repeated. */
export async function addEntry(db: Db, accountId: string, { entry, hidden, replace }: AddEntry): Promise<Saved> {
  const content = contentOf(entry);
  return (
    checkLevel(entry) ??
    changing(db, accountId, async (tx): Promise<Saved> => {
      const namesake = await tx
        .selectFrom("library_entries")
        .select(HELD)
        .where("account_id", "=", accountId)
        .where("kind", "=", content.kind)
        .where("name_words", "=", content.name_words)
        .where("pack", "=", "")
        .executeTakeFirst();
      if (namesake && !replace && namesake.details !== content.details)
        return { code: "already-in-library", field: "entry.details.name" };
      if (namesake) return overwrite(tx, accountId, namesake, entry, hidden);

      const refusal = await checkRoom(tx, accountId, 1, content.bytes);
      if (refusal) return refusal;
      const id = newId();
      const row = { ...content, id, account_id: accountId, origin: newId(), pack: "" };
      await tx
        .insertInto("library_entries")
        .values({ ...row, hidden: hiddenFlag(entry.kind, hidden) })
        .execute();
      return { id };
    })
  );
}

/** Never writes over a revision that its sender has not seen. */
export function editEntry(db: Db, accountId: string, { id, revision, entry, hidden }: EditEntry): Promise<Saved> {
  return changing(db, accountId, async (tx): Promise<Saved> => {
    const own = tx.selectFrom("library_entries").select(HELD).where("account_id", "=", accountId);
    const held = await own.where("id", "=", id).executeTakeFirst();
    if (!held) return { code: "not-found" };
    if (held.kind !== entry.kind) return { code: "invalid-input", field: "entry.kind" };
    if (held.revision !== revision && held.details !== contentOf(entry).details) return { code: "entry-changed" };
    return checkLevel(entry, entryIn(held)) ?? overwrite(tx, accountId, held, entry, hidden);
  });
}

async function overwrite(tx: Db, accountId: string, held: Held, entry: LibraryEntry, hidden?: boolean): Promise<Saved> {
  const content = contentOf(entry);
  const refusal = await checkRoom(tx, accountId, 0, content.bytes - held.bytes);
  if (refusal) return refusal;
  await tx
    .updateTable("library_entries")
    .set({ ...content, hidden: hiddenFlag(entry.kind, hidden ?? held.hidden === 1), revision: held.revision + 1 })
    .where("id", "=", held.id)
    .execute();
  return { id: held.id };
}

/** It goes a few entries at a time, so that no game waits. Sending it again finishes one that was cut short. */
export async function changeEntries(db: Db, account: Account, body: ChangeEntries): Promise<Changed | Refusal> {
  const { which, change } = body;
  if (change === "share" && !account.owner) return { code: "forbidden" };
  const pace = pacer();
  let changed = 0;
  for (const ids of batchesOf(await selected(db, account.id, which))) {
    await pace();
    const outcome = await changing(db, account.id, (tx) =>
      change === "accept" ? acceptSuggestions(tx, account.id, ids) : mark(tx, ids, change),
    );
    if (isRefusal(outcome)) return outcome;
    changed += outcome.length;
  }
  return { changed };
}

async function selected(db: Db, accountId: string, which: Selection): Promise<string[]> {
  const entries =
    "id" in which
      ? matching(db, ownScope(accountId), { q: "", kinds: [] }).where("id", "=", which.id)
      : matching(db, ownScope(accountId), which.matching);
  return (await entries.select("id").execute()).map(({ id }) => id);
}

const MARKS = {
  hide: ["hidden", 1],
  show: ["hidden", 0],
  share: ["shared", 1],
  unshare: ["shared", 0],
} as const;

/** Returns a row for each entry that it changed. */
function mark(tx: Db, ids: readonly string[], change: keyof typeof MARKS | "delete"): Promise<unknown[]> {
  if (change === "delete") return tx.deleteFrom("library_entries").where("id", "in", ids).returning("id").execute();
  const [column, value] = MARKS[change];
  const update = tx.updateTable("library_entries").set(column, value).where("id", "in", ids).where(column, "<>", value);
  return (change === "show" ? update.where("kind", "not in", GM_KINDS) : update).returning("id").execute();
}

async function acceptSuggestions(tx: Db, accountId: string, ids: readonly string[]): Promise<unknown[] | Refusal> {
  const rows = await tx.selectFrom("library_entries").select(HELD).where("id", "in", ids).execute();
  const accepted = rows.flatMap((held) => {
    const entry = entryIn(held);
    const effects = suggestedFor(entry);
    return effects.length > 0 ? { held, content: contentOf(withEffects(entry, effects)) } : [];
  });
  const growth = accepted.reduce((sum, { held, content }) => sum + content.bytes - held.bytes, 0);
  const refusal = await checkRoom(tx, accountId, 0, growth);
  if (refusal) return refusal;
  for (const { held, content } of accepted) {
    const next = { ...content, revision: held.revision + 1 };
    await tx.updateTable("library_entries").set(next).where("id", "=", held.id).execute();
  }
  return accepted;
}
