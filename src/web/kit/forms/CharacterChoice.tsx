import type { ReactNode } from "react";
import type { CharacterView } from "../../../contract/game/views.ts";
import { Choice } from "../../ui/Choice.tsx";

interface CharacterChoiceProps {
  readonly label: string;
  readonly characters: readonly CharacterView[];
  readonly value: string | undefined;
  readonly onChange: (id: string) => void;
}

/** Fills a command's `characterId`. */
export function CharacterChoice({ characters, ...field }: CharacterChoiceProps): ReactNode {
  return (
    <Choice name="characterId" options={characters.map(({ id, name }) => ({ value: id, label: name }))} {...field} />
  );
}
