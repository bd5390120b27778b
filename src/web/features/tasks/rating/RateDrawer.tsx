import { type ReactNode, useState } from "react";
import type { EntryOf } from "../../../../contract/game/entries.ts";
import { useWholeTable } from "../../../client/table.tsx";
import type { AnswerDrawerProps } from "../../../kit/decisions/answer.tsx";
import { useDecisionText } from "../../../kit/decisions/decision-text.ts";
import { CommandDrawer, useSettled } from "../../../kit/forms/CommandDrawer.tsx";
import { RatingFields } from "./RatingFields.tsx";
import { type RatingDraft, ratingOf, useRateText } from "./rating.ts";

interface RateDrawerProps extends AnswerDrawerProps {
  readonly proposal: EntryOf<"proposal">;
  readonly start: RatingDraft;
}

/** All the terms of a proposal's rating. */
export function RateDrawer({ decision, proposal, start, onClose }: RateDrawerProps): ReactNode {
  const { title, detail } = useDecisionText()(useWholeTable().view, decision);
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
