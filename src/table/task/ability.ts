import type { Refusal } from "../../contract/common/refusals.ts";
import { poolInput } from "../../referee/rolls/costs.ts";
import { findNamed } from "../../referee/rolls/skills.ts";
import { priceTask } from "../../rules/index.ts";
import { takeAction } from "../fight/action.ts";
import { affect } from "../ledger/apply.ts";
import { placeAs } from "../lookup.ts";
import { type Handler, refused } from "../turn.ts";
import { takeEffect, targetOf } from "./effects.ts";

/** An ability that needs no roll: paid for, shown, and perhaps leaving points restored or a lasting modifier. */
export const useAbility: Handler<"use-ability"> = (turn, actor, body) => {
  const { characterId, note } = body;
  const own = placeAs(turn, actor, body, characterId);
  if (refused(own)) return own;
  const target = targetOf(turn, actor, body);
  if (refused(target)) return target;
  return takeAction(turn, body, (spent): string | Refusal => {
    const sheet = turn.sheet(characterId);
    const ability = findNamed(sheet.abilities, body.ability);
    if (!ability) return { code: "not-on-sheet", field: "ability", params: { name: body.ability } };
    const { pool: stat, cost, name } = ability;
    const left = sheet.pools[stat];
    const price = priceTask({ ...poolInput(sheet, turn.state.settings, stat), abilityCost: cost });
    if (price.total > left) return { code: "pool-too-low", field: "ability", params: { left } };
    if (price.total > 0 && price.total === left && !body.emptyPool)
      return { code: "would-empty-pool", field: "emptyPool" };

    const effects = takeEffect(turn, body, own, target, () => [
      ...spent,
      ...affect(turn, characterId, { kind: "cost", stat, points: price.total }),
      ...affect(turn, characterId, { kind: "strain", steps: price.total > 0 && price.total === left ? 1 : 0 }),
    ]);
    return turn.write({ ...effects, kind: "ability", ability: name, note, stat, price }).id;
  });
};
