import type { EntryOf } from "../../../contract/game/entries.ts";
import type { DecisionView, GameView } from "../../../contract/game/views.ts";
import { hasCondition } from "../../../referee/effects/conditions.ts";
import { distanceTo, fightOf } from "../../../referee/rolls/foes.ts";
import { canAct } from "../../../rules/index.ts";
import { actionOf } from "../../client/owed.ts";
import type { CharacterWithSheet } from "../../client/people.ts";

/** An attack on an ally that a character could take off them. */
export interface Protection {
  readonly decision: DecisionView;
  readonly strike: EntryOf<"strike">;
  readonly character: CharacterWithSheet;
  readonly ways: readonly ("draw" | "interpose")[];
}

/** team.draw, team.interpose: both are open until the ally's die is rolled. */
export function protections(view: GameView, decision: DecisionView, by: readonly CharacterWithSheet[]): Protection[] {
  const strike = decision.entry;
  if (strike.kind !== "strike" || strike.area || strike.follows || strike.opposed !== null) return [];
  const fight = fightOf(view, strike.sceneId, strike.characterId);
  const foe = fight?.foes.find(({ npcId }) => npcId === strike.attacker.id);
  return by.flatMap((character) => {
    const { id, sheet, conditions } = character;
    const able = canAct(sheet.track) && !hasCondition(conditions, "stunned");
    if (id === strike.characterId || !able || fightOf(view, strike.sceneId, id) !== fight) return [];
    const draws = !strike.contested && !strike.drawers.includes(id) && strike.drawnFromId !== id;
    const near =
      !foe || distanceTo(foe, id) === distanceTo(foe, strike.characterId) || hasCondition(conditions, "unbound");
    const free =
      !fight ||
      (actionOf(view, fight.id, id) && !fight.fighters.some((each) => each.characterId === id && each.interposed));
    const ways = [...(draws ? ["draw" as const] : []), ...(near && free ? ["interpose" as const] : [])];
    return ways.length > 0 ? [{ decision, strike, character, ways }] : [];
  });
}
