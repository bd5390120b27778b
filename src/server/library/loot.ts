import { LIMITS } from "../../contract/common/limits.ts";
import type { LibraryEntry } from "../../contract/library/entry.ts";
import type { Cited } from "../../table/index.ts";
import type { Look } from "../store/seats.ts";
import { batchesOf, entryIn, nameKey } from "./rows.ts";
import { matching, scopeIn } from "./search.ts";

type Named = { readonly kind: LibraryEntry["kind"]; readonly name: string };

const keyOf = ({ kind, name }: Named): string => kind + nameKey(name);

/** A table of the game's library and all that a roll on it can reach, since the table reads no storage. */
export async function lootIn(look: Look, tableId: string): Promise<Cited["loot"]> {
  const library = matching(look.db, await scopeIn(look), { q: "", kinds: [] }).select(["kind", "pack", "details"]);
  const row = await library.where("id", "=", tableId).executeTakeFirst();
  const table = row && entryIn(row);
  if (!row || table?.kind !== "table") return undefined;

  const found = new Map<string, LibraryEntry | undefined>();
  let tables = [table.details];
  for (let depth = 0; depth < LIMITS.lootDepth && tables.length > 0; depth += 1) {
    const named = tables.flatMap(({ rows }) => rows.flatMap(({ entry }) => entry ?? []));
    const wanted = [...new Map(named.map((each) => [keyOf(each), each]))].filter(([key]) => !found.has(key));
    tables = [];
    for (const batch of batchesOf(wanted)) {
      // Of several of one name, that of the table's own pack.
      const rows = await library
        .where("kind", "in", [...new Set(batch.map(([, { kind }]) => kind))])
        .where(
          "name_words",
          "in",
          batch.map(([, { name }]) => nameKey(name)),
        )
        .select("name_words")
        .orderBy((by) => by("pack", "=", row.pack), "desc")
        .orderBy("pack")
        .orderBy("origin")
        .execute();
      for (const [key] of batch) {
        const best = rows.find(({ kind, name_words }) => kind + name_words === key);
        const entry = best && entryIn(best);
        found.set(key, entry);
        if (entry?.kind === "table") tables.push(entry.details);
      }
    }
  }
  return { table: table.details, lookUp: (named) => found.get(keyOf(named)) };
}
