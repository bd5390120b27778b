import type { ReactNode } from "react";
import type { TermsView } from "../../../contract/task.ts";
import type { DecisionView } from "../../../contract/views.ts";
import { useTermsText } from "../../cards/terms.ts";
import type { CharacterWithSheet } from "../../game/people.ts";
import { CommitmentDrawer } from "../commitment/CommitmentDrawer.tsx";
import { useSettled } from "../use-settled.ts";

interface TakeDrawerProps {
  readonly decision: DecisionView;
  readonly terms: TermsView;
  readonly character: CharacterWithSheet;
  readonly onClose: () => void;
}

export function TakeDrawer({ decision, terms, character, onClose }: TakeDrawerProps): ReactNode {
  const termsText = useTermsText();
  return (
    <CommitmentDrawer
      title={terms.title}
      subtitle={termsText(terms)}
      character={character}
      terms={terms}
      start={decision.commitment}
      settled={useSettled(decision, character.id)}
      onCommit={(send, commitment) =>
        send("take-task", { decisionId: decision.id, characterId: character.id, commitment })
      }
      onClose={onClose}
    />
  );
}
