import type { Refusal } from "../../contract/common/refusals.ts";
import { poolInput } from "../../referee/rolls/costs.ts";
import { findNamed } from "../../referee/rolls/skills.ts";
import { priceTask } from "../../rules/index.ts";
import { takeEffect, targetOf } from "../effects/use.ts";
import { affect } from "../ledger/apply.ts";
import type { Handler } from "../model/feature.ts";
import { placeAs } from "../model/lookup.ts";
import { refused } from "../model/transaction.ts";
import { takeAction } from "../rolls/action.ts";

/** An ability that needs no roll: paid for, shown, and perhaps leaving points restored or a lasting modifier. */
export const useAbility: Handler<"use-ability"> = (tx, actor, body) => {
  const { characterId, note } = body;
  const own = placeAs(tx, actor, body, characterId);
  if (refused(own)) return own;
  const target = targetOf(tx, actor, body);
  if (refused(target)) return target;
  return takeAction(tx, body, (spent): string | Refusal => {
    const sheet = tx.sheet(characterId);
    const ability = findNamed(sheet.abilities, body.ability);
    if (!ability) return { code: "not-on-sheet", field: "ability", params: { name: body.ability } };
    const { pool: stat, cost, name } = ability;
    const left = sheet.pools[stat];
    const price = priceTask({ ...poolInput(sheet, tx.state.settings, stat), abilityCost: cost });
    if (price.total > left) return { code: "pool-too-low", field: "ability", params: { left } };
    if (price.total > 0 && price.total === left && !body.emptyPool)
      return { code: "would-empty-pool", field: "emptyPool" };

    const effects = takeEffect(tx, body, own, target, () => [
      ...spent,
      ...affect(tx, characterId, { kind: "cost", stat, points: price.total }),
      ...affect(tx, characterId, { kind: "strain", steps: price.total > 0 && price.total === left ? 1 : 0 }),
    ]);
    return tx.write({ ...effects, kind: "ability", ability: name, note, stat, price }).id;
  });
};
