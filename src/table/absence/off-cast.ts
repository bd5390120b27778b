import { close, excuse } from "../decisions.ts";
import { isPresent } from "../lookup.ts";
import type { Decision } from "../state.ts";
import { endOffer } from "../task/offer.ts";
import type { Turn } from "../turn.ts";
import { outlastsCast } from "../view/viewer.ts";
import { withdraw } from "./withdraw.ts";

/** A character who is taken off a cast, or whose scene is hidden, owes nothing there. Says whether it freed one. */
export function excuseIfOffCast(turn: Turn, decision: Decision): boolean {
  const { kind, characterIds } = decision;
  const card = turn.entry(decision.entryId);
  if (!card || card.sceneId === turn.state.logId || outlastsCast(decision)) return false;
  const goneId = characterIds.find((id) => !isPresent(turn.state, id, card.sceneId));
  if (goneId === undefined) return false;

  // These hang on a card that is another's, or that is settled already.
  if (characterIds.length > 1 || kind === "ally-reroll" || kind === "join" || kind === "effect")
    excuse(turn, decision, goneId);
  else if (kind === "offer") endOffer(turn, decision);
  else if (card.kind === "intrusion") {
    close(turn, decision);
    turn.write({ ...card, status: "withdrawn" });
  } else withdraw(turn, decision);
  return true;
}
