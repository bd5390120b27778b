import { sql } from "kysely";
import { type Card, stepNumbers } from "../../table/index.ts";
import type { Db } from "../db/tables.ts";
import { entriesIn } from "./entries.ts";

/**
 * What the table needs in order to change the past of some cards: every card from the earliest of them on, in order, and
 * from further back if an older one has taken a step since.
 */
export async function cardsSince(db: Db, gameId: string, ids: readonly string[]): Promise<Card[]> {
  if (ids.length === 0) return [];
  const entries = db.selectFrom("entries").where("game_id", "=", gameId);
  const roots = await entries.select(["position", "format", "body"]).where("id", "in", ids).execute();
  if (roots.length === 0) return [];
  const steps = entriesIn(roots).flatMap(stepNumbers);
  const active =
    steps.length === 0
      ? []
      : await entries
          .select("position")
          // The literal is what lets the index be used.
          .where("last_step", ">", sql.lit(0))
          .where("last_step", ">=", Math.min(...steps))
          .execute();
  const first = [...roots, ...active].reduce(
    (least, { position }) => Math.min(least, position),
    Number.POSITIVE_INFINITY,
  );
  const rows = await entries
    .select(["format", "body"])
    .where("position", ">=", first)
    .where("last_step", "is not", null)
    .orderBy("position")
    .execute();
  return entriesIn(rows).filter((entry): entry is Card => entry.kind !== "post");
}
