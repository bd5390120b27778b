import type { ReactNode } from "react";
import type { CharacterWithSheet } from "../../../client/people.ts";
import { useTable } from "../../../client/table.tsx";
import { SheetForm } from "../form/SheetForm.tsx";
import { GuidedForm } from "./GuidedForm.tsx";

/** Until it is approved, its player edits a sheet in the form that made it, as long as that form can show its numbers. */
export function EditCharacter({ character }: { character: CharacterWithSheet }): ReactNode {
  const { me, header, decisions } = useTable().view;
  const [guided] = decisions.flatMap(({ entry }) =>
    entry.kind === "review" && entry.character.id === character.id ? [entry.guided] : [],
  );
  const type = header.types.find(({ id }) => id === guided?.type.id);
  if (!guided?.addsUp || !type || character.memberId !== me.id) return <SheetForm character={character} />;
  const { points, edge, extra } = guided;
  return <GuidedForm first={type} again={{ character, choices: { points, edge, extra } }} />;
}
