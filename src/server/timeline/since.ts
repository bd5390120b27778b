import { sql } from "kysely";
import { type Card, firstStep } from "../../table/index.ts";
import type { Db } from "../db/tables.ts";
import { entriesIn } from "./entries.ts";

/**
 * What the table needs in order to change the past of some cards: every card from the earliest of them on, in order, and
 * from further back if an older one has taken a step since.
 */
export async function cardsSince(db: Db, gameId: string, ids: readonly string[]): Promise<Card[]> {
  if (ids.length === 0) return [];
  const entries = db.selectFrom("entries").where("game_id", "=", gameId);
  const firstOf = async (rows: typeof entries): Promise<number | null> =>
    (await rows.select(({ fn }) => fn.min<number | null>("position").as("first")).executeTakeFirstOrThrow()).first;
  const cardsOf = async (rows: typeof entries): Promise<Card[]> => {
    const cards = rows.select(["format", "body"]).where("last_step", "is not", null).orderBy("position");
    return entriesIn(await cards.execute()).filter((entry) => entry.kind !== "post");
  };

  const root = await firstOf(entries.where("id", "in", ids));
  if (root === null) return [];
  const later = await cardsOf(entries.where("position", ">=", root));
  const step = firstStep(later);
  if (step === Number.POSITIVE_INFINITY) return later;
  // The literal is what lets the index be used.
  const first = await firstOf(entries.where("last_step", ">", sql.lit(0)).where("last_step", ">=", step));
  if (first === null || first >= root) return later;
  return [...(await cardsOf(entries.where("position", ">=", first).where("position", "<", root))), ...later];
}
