import type { ReactNode } from "react";
import { useTable } from "../../client/table.tsx";
import { useCommand } from "../../client/use-command.ts";
import { ProtectButton } from "../../features/teamwork/ProtectButton.tsx";
import { Problems } from "../../ui/Form.tsx";
import { AnswerButtons } from "./AnswerButtons.tsx";
import type { AnswerProps } from "./answer.ts";
import styles from "./Decision.module.css";
import { Waiting } from "./Waiting.tsx";

/** For its owner, the buttons that answer a decision; for the rest, whom it waits for. */
export function DecisionControls({ decision, onCard = false }: Pick<AnswerProps, "decision" | "onCard">): ReactNode {
  const { view } = useTable();
  const command = useCommand();
  const props = { decision, command, view, onCard };
  return (
    <div className={styles.controls}>
      {/* Both its player and the GM have a say in a project, whichever it waits for. */}
      {decision.mine || decision.entry.kind === "project" ? <AnswerButtons {...props} /> : <Waiting {...props} />}
      <ProtectButton decision={decision} />
      <Problems problems={command.problems} />
    </div>
  );
}
