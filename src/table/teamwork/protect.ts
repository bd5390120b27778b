import type { Refusal } from "../../contract/common/refusals.ts";
import { canAct } from "../../rules/index.ts";
import { visibleDecision } from "../decisions.ts";
import type { StrikeCard } from "../fight/cards.ts";
import { isUnder } from "../fight/conditions.ts";
import { placeAs } from "../lookup.ts";
import { fightIn } from "../state.ts";
import { refused, type Turn } from "../turn.ts";
import type { Viewer } from "../view/viewer.ts";

// What drawing an attack and interposing have in common: both take it off an ally, until the ally's die is rolled.

export function protectRefusal(turn: Turn, strike: StrikeCard, characterId: string): Refusal | null {
  const { track, name } = turn.sheet(characterId);
  if (!canAct(track) || isUnder(turn, characterId, "stunned")) return { code: "cannot-act", params: { name } };
  const inFight = (id: string): boolean => fightIn(turn.state, id, strike.sceneId) !== undefined;
  // The second defence of a double attack is against what the first has already done.
  const possible = strike.characterId !== characterId && !strike.area && !strike.follows && strike.opposed === null;
  return possible && inFight(characterId) === inFight(strike.characterId) ? null : { code: "cannot-protect" };
}

export function strikeFor(
  turn: Turn,
  actor: Viewer,
  { decisionId, characterId }: { decisionId: string; characterId: string },
): StrikeCard | Refusal {
  const decision = visibleDecision(turn, actor, decisionId, "defence");
  if (refused(decision)) return decision;
  const strike = turn.card(decision.entryId, "strike");
  const place = placeAs(turn, actor, { sceneId: strike.sceneId, audience: "everyone" }, characterId);
  return refused(place) ? place : strike;
}
