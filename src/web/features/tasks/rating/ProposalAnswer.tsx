import { type ReactNode, Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../../contract/game/entries.ts";
import type { AnswerProps } from "../../../kit/decisions/answer.tsx";
import { DifficultyRow } from "../../../kit/forms/DifficultyRow.tsx";
import { Button } from "../../../ui/Button.tsx";
import { DrawerButton } from "../../../ui/Drawer.tsx";
import { lazy } from "../../../ui/lazy.tsx";
import { blankRating, ratingOf, useRateText } from "./rating.ts";

const TextAnswerDrawer = lazy(
  async () => (await import("../../../kit/decisions/TextAnswerDrawer.tsx")).TextAnswerDrawer,
);
const DifficultySource = lazy(
  async () => (await import("./RatedAction.tsx")).DifficultySource,
  ["forms", "tasks", "world"],
);
const HintChoice = lazy(async () => (await import("./HintChoice.tsx")).HintChoice, ["tasks"]);
const RateDrawer = lazy(
  async () => (await import("./RateDrawer.tsx")).RateDrawer,
  ["forms", "intrusions", "tasks", "world"],
);

type Proposal = EntryOf<"proposal">;

/** Two taps: a difficulty, and the button that then appears. A slip of the thumb must not draw a die. */
export function ProposalAnswer({ view, decision, command, proposal }: AnswerProps & { proposal: Proposal }): ReactNode {
  const { t } = useTranslation();
  const [draft, setDraft] = useState(blankRating(view.header.settings, proposal.stat, proposal.action));
  const action = useRateText(proposal, draft);
  const rating = ratingOf(draft);
  const decisionId = decision.id;
  const turnDown = (onClose: () => void): ReactNode => (
    <TextAnswerDrawer
      decision={decision}
      name="note"
      label={t("decisions.proposal.note")}
      action={t("decisions.proposal.turnDownIt")}
      onSend={(send, note) => send("drop-proposal", { decisionId, note })}
      onClose={onClose}
    />
  );
  return (
    <>
      <Suspense>{draft.action && <DifficultySource value={draft} onChange={setDraft} />}</Suspense>
      <DifficultyRow
        name="rating.difficulty"
        label={t("decisions.difficulty")}
        value={draft.difficulty}
        onChange={(difficulty) => setDraft({ ...draft, difficulty })}
      />
      {rating && proposal.askFirst && draft.disclosure === "hinted" && (
        <Suspense>
          <HintChoice value={draft.hint} onChange={(hint) => setDraft({ ...draft, hint })} />
        </Suspense>
      )}
      {rating && (
        <Button
          look="primary"
          busy={command.busy}
          onClick={() => command.send("rate-proposal", { decisionId, rating })}
        >
          {action}
        </Button>
      )}
      <div className="row">
        <DrawerButton
          look="quiet"
          opens={(onClose) => <RateDrawer decision={decision} proposal={proposal} start={draft} onClose={onClose} />}
        >
          {t("decisions.proposal.otherTerms")}
        </DrawerButton>
        <DrawerButton look="quiet" opens={turnDown}>
          {t("decisions.proposal.turnDown")}
        </DrawerButton>
      </div>
    </>
  );
}
