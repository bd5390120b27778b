import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { DecisionView } from "../../../contract/game/views.ts";
import type { TermsView } from "../../../contract/rolls/task.ts";
import { termsText } from "../../kit/entries/wording.ts";
import { type Acting, useActionId, useRoller } from "../../kit/forms/acting.tsx";
import { useSettled } from "../../kit/forms/CommandDrawer.tsx";
import { CommitmentDrawer } from "../../kit/rolls/CommitmentDrawer.tsx";

interface TakeDrawerProps extends Omit<Acting, "scene"> {
  readonly decision: DecisionView;
  readonly terms: TermsView;
}

export function TakeDrawer({ decision, terms, character, team: joining = null, onClose }: TakeDrawerProps): ReactNode {
  const { t } = useTranslation();
  const roller = useRoller(character, decision.entry.sceneId);
  const actionId = useActionId(roller);
  return (
    <CommitmentDrawer
      title={terms.title}
      subtitle={termsText(terms, t)}
      roller={roller}
      roll={{ kind: "task", terms, retry: false }}
      start={{ ...decision.commitment, team: joining }}
      settled={useSettled(decision, character.id)}
      narrated
      onCommit={(send, { commitment, team, narration }) =>
        send("take-task", { decisionId: decision.id, characterId: character.id, actionId, commitment, team, narration })
      }
      onClose={onClose}
    />
  );
}
