import type { ReactNode } from "react";
import type { CharacterView } from "../../contract/game/views.ts";
import { CommandDrawer, type CommandDrawerProps } from "../game/CommandDrawer.tsx";
import { Behalf } from "./Behalf.tsx";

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
