import type { ReactNode } from "react";
import type { CharacterView } from "../../../contract/game/views.ts";
import { Behalf } from "./Behalf.tsx";
import { CommandDrawer, type CommandDrawerProps } from "./CommandDrawer.tsx";

/** A form in which a character does something. */
export function ActingDrawer({
  character,
  children,
  ...drawer
}: CommandDrawerProps & { character: CharacterView }): ReactNode {
  return (
    <CommandDrawer {...drawer}>
      <Behalf character={character} />
      {children}
    </CommandDrawer>
  );
}
