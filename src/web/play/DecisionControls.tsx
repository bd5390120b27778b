import { lazy, type ReactNode, Suspense } from "react";
import type { DecisionView } from "../../contract/views.ts";
import { useTable } from "../game/table.tsx";
import { useCommand } from "../game/use-command.ts";
import { Problems } from "../ui/Form.tsx";
import type { AnswerProps } from "./answers/answer.ts";
import { GiftAnswer, IntrusionAnswer } from "./answers/intrusion.tsx";
import { OfferAnswer } from "./answers/OfferAnswer.tsx";
import { ReturnedAnswer } from "./answers/ReturnedAnswer.tsx";
import { AllyAnswer, EffectAnswer, RerollAnswer } from "./answers/roll.tsx";
import styles from "./Decision.module.css";
import { Waiting } from "./Waiting.tsx";

const GmAnswer = lazy(async () => ({ default: (await import("../gm/GmAnswer.tsx")).GmAnswer }));

/** For its owner, the buttons that answer a decision; for the rest, whom it waits for. */
export function DecisionControls({ decision }: { decision: DecisionView }): ReactNode {
  const { view } = useTable();
  const command = useCommand();
  const props = { decision, command, view };
  return (
    <div className={styles.controls}>
      {decision.mine ? <Answer {...props} /> : <Waiting {...props} />}
      <Problems problems={command.problems} />
    </div>
  );
}

function Answer(props: AnswerProps): ReactNode {
  const { kind } = props.decision;
  switch (kind) {
    case "offer":
      return <OfferAnswer {...props} />;
    case "reroll":
      return <RerollAnswer {...props} />;
    case "ally-reroll":
      return <AllyAnswer {...props} />;
    case "effect":
      return <EffectAnswer {...props} />;
    case "intrusion":
      return <IntrusionAnswer {...props} />;
    case "gift":
      return <GiftAnswer {...props} />;
    case "sheet-returned":
      return <ReturnedAnswer {...props} />;
    case "proposal":
    case "free-intrusion":
    case "sheet-review":
      return (
        <Suspense>
          <GmAnswer {...props} />
        </Suspense>
      );
  }
}
