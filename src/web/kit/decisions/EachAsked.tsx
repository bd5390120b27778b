import type { ReactNode } from "react";
import type { CharacterWithSheet } from "../../client/people.ts";
import { playable } from "../../client/playable.ts";
import { type AnswerProps, askedOf } from "./answer.ts";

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
