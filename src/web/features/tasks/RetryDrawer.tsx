import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { retryRoll } from "../../../referee/rolls/terms.ts";
import type { CharacterWithSheet } from "../../client/people.ts";
import { useLiveEntry } from "../../client/use-live-entry.ts";
import { termsText } from "../../kit/entries/wording.ts";
import { useActionId, useRoller } from "../../kit/forms/acting.tsx";
import { CommitmentDrawer } from "../../kit/rolls/CommitmentDrawer.tsx";

interface RetryDrawerProps {
  readonly task: EntryOf<"task">;
  readonly character: CharacterWithSheet;
  readonly onClose: () => void;
}

/** task.retry. It starts from the skills that counted the last time. */
export function RetryDrawer({ task, character, onClose }: RetryDrawerProps): ReactNode {
  const { t } = useTranslation();
  const roller = useRoller(character, task.sceneId);
  const decisionId = useActionId(roller);
  const live = useLiveEntry(task);
  const { claims, struck, canRetry } = live;
  const roll = retryRoll(live);
  const { terms } = roll;
  const skills = claims.flatMap(({ kind, source }, index) =>
    kind === "skill" && source && !struck.includes(index) ? [source] : [],
  );
  return (
    <CommitmentDrawer
      title={terms.title}
      subtitle={t("forms.retrying", { terms: termsText(terms, t) })}
      roller={roller}
      roll={roll}
      start={claims.some(({ kind }) => kind === "skill") ? { skills } : null}
      settled={!canRetry}
      onCommit={(send, { commitment, team }) => send("retry-task", { entryId: task.id, decisionId, commitment, team })}
      onClose={onClose}
    />
  );
}
