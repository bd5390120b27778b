import { LIMITS } from "../../contract/common/limits.ts";
import type { RandomTable } from "../../contract/library/entry.ts";
import type { Find } from "../../contract/stash/stash.ts";
import { goodsOf, wordsAsItem } from "../../referee/sheets/library-goods.ts";
import type { Handler } from "../model/feature.ts";
import type { Transaction } from "../model/transaction.ts";
import { rollLevel } from "./stock.ts";

/** The server has looked the table up, with all that its rows lead to. */
export const rollLoot: Handler<"roll-loot"> = (tx, _, { times }) => {
  const table = tx.cited.loot?.table;
  if (!table) return { code: "not-found", field: "tableId" };
  const finds = Array.from({ length: times }, () => rollOn(tx, table, []));
  const log = { sceneId: tx.state.logId, audience: [] };
  return tx.add(log, { kind: "loot", table: table.name, finds, applied: [] }).id;
};

function rollOn(tx: Transaction, { name, rows }: RandomTable, earlier: Find["rolls"]): Find {
  const sides = rows.reduce((sum, { weight }) => sum + weight, 0);
  const die = tx.world.dice(sides);
  const row = rowAt(rows, die);
  const rolls = [...earlier, { table: name, die, sides }];
  const entry = row.entry && tx.cited.loot?.lookUp(row.entry);
  if (entry?.kind === "table" && rolls.length < LIMITS.lootDepth) return rollOn(tx, entry.details, rolls);

  const named = row.entry?.kind;
  const isThing = named !== "creature" && named !== "table";
  const { item, gear } = entry ? goodsOf(entry) : { item: isThing ? wordsAsItem(row) : null, gear: null };
  const missing = named === "table" || (named !== undefined && !entry);
  return {
    rolls,
    text: row.text,
    item: item && { ...item, level: rollLevel(tx, item.level) },
    gear,
    missing,
    handed: false,
  };
}

/** Each row takes as many faces as its weight, in order. */
function rowAt(rows: RandomTable["rows"], die: number): RandomTable["rows"][number] {
  let last = 0;
  for (const row of rows) {
    last += row.weight;
    if (die <= last) return row;
  }
  throw new RangeError(`No row of the table comes up on ${die}`);
}
