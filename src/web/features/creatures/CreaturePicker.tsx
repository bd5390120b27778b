import type { ReactNode } from "react";
import type { NpcDetails } from "../../../contract/creatures/npc.ts";
import { LibraryPicker } from "../../kit/library/LibraryPicker.tsx";

interface CreaturePickerProps {
  readonly several?: boolean;
  readonly onTake: (npcs: NpcDetails[]) => void;
  readonly onClose: () => void;
}

export function CreaturePicker({ onTake, ...picker }: CreaturePickerProps): ReactNode {
  return (
    <LibraryPicker {...picker} kinds={["creature"]} onTake={(taken) => onTake(taken.map(({ details }) => details))} />
  );
}
