import { type ReactNode, Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../contract/entries.ts";
import { CommandDrawer } from "../game/CommandDrawer.tsx";
import { useOpenDrawer } from "../game/drawers.tsx";
import { useTable } from "../game/table.tsx";
import type { AnswerDrawerProps, AnswerProps } from "../play/answers/answer.ts";
import { useDecisionText } from "../play/decision-text.ts";
import { useSettled } from "../play/use-settled.ts";
import { Button } from "../ui/Button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { DifficultyRow } from "./DifficultyRow.tsx";
import { blankRating, type RatingDraft, ratingOf } from "./rating.ts";

const TextAnswerDrawer = lazy(async () => ({
  default: (await import("../play/answers/TextAnswerDrawer.tsx")).TextAnswerDrawer,
}));
const DifficultySource = lazy(async () => ({ default: (await import("../world/RatedAction.tsx")).DifficultySource }));
const HintChoice = lazy(async () => ({ default: (await import("./HintChoice.tsx")).HintChoice }));
const RatingFields = lazy(async () => ({ default: (await import("./RatingFields.tsx")).RatingFields }));

type Proposal = EntryOf<"proposal">;

/** The button's label, which says whether the die will fall or the task go back to its player. */
function useRateText({ askFirst, stat }: Proposal, draft: RatingDraft): string {
  const { t } = useTranslation();
  const { difficulty } = draft;
  if (difficulty === undefined) return t("gm.rating.choose");
  const goesBack = askFirst || draft.stat !== stat || draft.initialCost > 0;
  return t(goesBack ? "gm.proposal.tell" : "gm.proposal.resolve", { difficulty });
}

/** Two taps: a difficulty, and the button that then appears. A slip of the thumb must not draw a die. */
export function ProposalAnswer({ view, decision, command, proposal }: AnswerProps & { proposal: Proposal }): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  const [draft, setDraft] = useState(blankRating(view.header.settings, proposal.stat, proposal.action));
  const action = useRateText(proposal, draft);
  const rating = ratingOf(draft);
  const decisionId = decision.id;
  const turnDown = (onClose: () => void): ReactNode => (
    <TextAnswerDrawer
      decision={decision}
      name="note"
      label={t("gm.proposal.note")}
      action={t("gm.proposal.turnDownIt")}
      onSend={(send, note) => send("drop-proposal", { decisionId, note })}
      onClose={onClose}
    />
  );
  return (
    <>
      <Suspense>{draft.action && <DifficultySource value={draft} onChange={setDraft} />}</Suspense>
      <DifficultyRow
        name="rating.difficulty"
        label={t("gm.rating.difficulty")}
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
        <Button
          look="quiet"
          onClick={() =>
            open((onClose) => <RateDrawer decision={decision} proposal={proposal} start={draft} onClose={onClose} />)
          }
        >
          {t("gm.proposal.otherTerms")}
        </Button>
        <Button look="quiet" onClick={() => open(turnDown)}>
          {t("gm.proposal.turnDown")}
        </Button>
      </div>
    </>
  );
}

interface RateDrawerProps extends AnswerDrawerProps {
  readonly proposal: Proposal;
  readonly start: RatingDraft;
}

function RateDrawer({ decision, proposal, start, onClose }: RateDrawerProps): ReactNode {
  const { title, detail } = useDecisionText()(useTable().view, decision);
  const [draft, setDraft] = useState(start);
  const rating = ratingOf(draft);
  return (
    <CommandDrawer
      title={title}
      subtitle={detail}
      action={useRateText(proposal, draft)}
      disabled={!rating}
      settled={useSettled(decision)}
      onSend={async (send) => rating && send("rate-proposal", { decisionId: decision.id, rating })}
      onClose={onClose}
    >
      <RatingFields keepsAction={proposal.action !== null} value={draft} onChange={setDraft} />
    </CommandDrawer>
  );
}
