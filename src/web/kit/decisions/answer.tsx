import type { ReactNode } from "react";
import type { DecisionView, GameView } from "../../../contract/game/views.ts";
import { type CharacterWithSheet, playable } from "../../client/people.ts";
import type { Commander } from "../../client/use-command.ts";

export interface AnswerProps {
  readonly view: GameView;
  readonly decision: DecisionView;
  /** Shared by all the buttons of one decision, so that only one answer is on its way at a time. */
  readonly command: Commander;
  /** On a card in the timeline, above a foot that asks for the same answer. */
  readonly onCard?: boolean;
}

/** The props of a drawer in which a decision is answered. */
export interface AnswerDrawerProps {
  readonly decision: DecisionView;
  readonly onClose: () => void;
}

/** Those whose answer is wanted, and can be given by the viewer. */
export function askedOf({ view, decision }: Pick<AnswerProps, "view" | "decision">): CharacterWithSheet[] {
  return playable(view).filter(({ id }) => decision.characterIds.includes(id));
}

interface EachAskedProps extends AnswerProps {
  readonly children: (character: CharacterWithSheet) => ReactNode;
}

/** A row of buttons for each character that is asked, named if the viewer plays more than one. */
export function EachAsked({ children, ...props }: EachAskedProps): ReactNode {
  const several = playable(props.view).length > 1;
  return askedOf(props).map((character) => {
    const buttons = (
      <div key={character.id} className="columns">
        {children(character)}
      </div>
    );
    if (!several) return buttons;
    return (
      <fieldset key={character.id}>
        <legend className="soft">{character.name}</legend>
        {buttons}
      </fieldset>
    );
  });
}
