import type { DecisionView } from "../../contract/game/views.ts";
import { useTable } from "./table.tsx";

/** Whether a decision that a form was opened for has since been settled, or no longer waits for this character. */
export function useSettled(decision: DecisionView, characterId?: string): boolean {
  const current = useTable().view.decisions.find(({ id }) => id === decision.id);
  return !current || (characterId !== undefined && !current.characterIds.includes(characterId));
}
