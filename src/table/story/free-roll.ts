import { DICE_LIMITS, formatDice, parseDice } from "../../rules/index.ts";
import type { Handler } from "../model/feature.ts";
import { placeAs, placeFor } from "../model/lookup.ts";
import { refused } from "../model/transaction.ts";

export const rollDice: Handler<"roll-dice"> = (tx, actor, body) => {
  const { characterId, label } = body;
  const place =
    characterId === null ? placeFor(tx, actor, body, [actor.member.id]) : placeAs(tx, actor, body, characterId);
  if (refused(place)) return place;
  const expression = parseDice(body.dice);
  if (!expression) return { code: "invalid-dice", field: "dice", params: DICE_LIMITS };

  const dice = Array.from({ length: expression.count }, () => tx.world.dice(expression.sides));
  return tx.write({
    ...tx.stamp(place),
    kind: "roll",
    voided: false,
    characterId,
    label,
    expression: formatDice(expression),
    dice,
    total: dice.reduce((sum, die) => sum + die, expression.plus),
  }).id;
};
