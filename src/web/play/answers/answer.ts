import type { CharacterView, DecisionView, GameView } from "../../../contract/views.ts";
import { type CharacterWithSheet, castOf, myCharacters } from "../../game/people.ts";
import type { Commander } from "../../game/use-command.ts";

export interface AnswerProps {
  readonly view: GameView;
  readonly decision: DecisionView;
  /** Shared by all the buttons of one decision, so that only one answer is on its way at a time. */
  readonly command: Commander;
}

/** The props of a drawer in which a decision is answered. */
export interface AnswerDrawerProps {
  readonly decision: DecisionView;
  readonly onClose: () => void;
}

/** Those of the viewer's characters whose answer is wanted. */
export function askedOf({ view, decision }: AnswerProps): CharacterWithSheet[] {
  return myCharacters(view).filter(({ id }) => decision.characterIds.includes(id));
}

/** intrusion.gift: the characters of other players. */
export function giftable(view: GameView): CharacterView[] {
  return castOf(view).filter(({ memberId }) => memberId !== view.me.id);
}
