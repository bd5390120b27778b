import { DICE_LIMITS, formatDice, parseDice } from "../../rules/index.ts";
import { placeAs, placeFor } from "../lookup.ts";
import { type Handler, refused } from "../turn.ts";

export const rollDice: Handler<"roll-dice"> = (turn, actor, body) => {
  const { characterId, label } = body;
  const place =
    characterId === null ? placeFor(turn, actor, body, [actor.member.id]) : placeAs(turn, actor, body, characterId);
  if (refused(place)) return place;
  const expression = parseDice(body.dice);
  if (!expression) return { code: "invalid-dice", field: "dice", params: DICE_LIMITS };

  const dice = Array.from({ length: expression.count }, () => turn.world.dice(expression.sides));
  return turn.write({
    ...turn.stamp(place),
    kind: "roll",
    voided: false,
    characterId,
    label,
    expression: formatDice(expression),
    dice,
    total: dice.reduce((sum, die) => sum + die, expression.plus),
  }).id;
};
