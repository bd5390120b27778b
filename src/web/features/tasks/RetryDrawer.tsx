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

/** task.retry. It starts from what counted unpaid the last time. */
export function RetryDrawer({ task, character, onClose }: RetryDrawerProps): ReactNode {
  const { t } = useTranslation();
  const roller = useRoller(character, task.sceneId);
  const decisionId = useActionId(roller);
  const live = useLiveEntry(task);
  const { claims, struck, canRetry } = live;
  const roll = retryRoll(live);
  const { terms } = roll;
  const named = (counted: boolean): string[] =>
    claims.flatMap(({ kind, source, suppressedBy }, index) => {
      const left = struck.includes(index) || suppressedBy === "effect.apply";
      return source && (counted ? kind === "skill" && !left : left) ? [source] : [];
    });
  return (
    <CommitmentDrawer
      title={terms.title}
      subtitle={t("forms.retrying", { terms: termsText(terms, t) })}
      roller={roller}
      roll={roll}
      start={{ skills: named(true), setAside: named(false), ticked: live.ticked }}
      settled={!canRetry}
      onCommit={(send, { commitment, team }) => send("retry-task", { entryId: task.id, decisionId, commitment, team })}
      onClose={onClose}
    />
  );
}
