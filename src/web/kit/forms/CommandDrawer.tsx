import type { LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { DecisionView, SceneView } from "../../../contract/game/views.ts";
import type { Done } from "../../../contract/site/api.ts";
import { type Commander, useCommand, useGame } from "../../client/table.tsx";
import { Button } from "../../ui/Button.tsx";
import { FormDrawer } from "../../ui/FormDrawer.tsx";
import { type Problem, type Submission, together } from "../../ui/problems.ts";

export type Send = Commander["send"];

/** The answer to a command, or `true` if it has been saved to be sent later. */
export type Sent = Promise<Done | "gone" | null> | true;

export interface CommandDrawerProps {
  readonly title: string;
  readonly subtitle?: ReactNode;
  /** The label of its button. */
  readonly action: string;
  readonly icon?: LucideIcon | undefined;
  readonly disabled?: boolean;
  /** What it answers was settled while it was open. It says so, and keeps what was typed. */
  readonly settled?: boolean | undefined;
  /** Finds problems that the server could not see. If there are any, nothing is sent. */
  readonly check?: () => readonly Problem[];
  /** Problems to show from the start, when its content has already been refused. */
  readonly refused?: readonly Problem[] | undefined;
  /** A second button, which sends nothing and leaves the form open. It too waits until its `check` finds nothing. */
  readonly aside?:
    | { readonly label: string; readonly check: () => readonly Problem[]; readonly run: () => void }
    | undefined;
  /** The state of saving its draft, which happens before the command is sent. */
  readonly draft?: Submission;
  readonly onSend: (send: Send) => Sent;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

const SETTLED: readonly Problem[] = [{ code: "decision-closed" }];

/** A form that sends one command, and closes once that is accepted. */
export function CommandDrawer({
  action,
  icon,
  disabled,
  settled,
  check,
  refused = [],
  aside,
  draft,
  onSend,
  children,
  ...drawer
}: CommandDrawerProps): ReactNode {
  const { send, ...command } = useCommand();
  const { busy, problems } = together(draft, command);
  const [found, setFound] = useState(refused);
  const passes = (faults: readonly Problem[] = []): boolean => {
    setFound(faults);
    return faults.length === 0;
  };
  const submit = async (): Promise<void> => {
    if (passes(check?.()) && (await onSend(send))) drawer.onClose();
  };
  // The user's own command also settles the decision, and the stream may report that before the reply arrives.
  const late = settled && !busy;
  return (
    <FormDrawer
      {...drawer}
      action={action}
      icon={icon}
      busy={busy}
      disabled={disabled || late}
      problems={late ? SETTLED : found.length > 0 ? found : problems}
      onSubmit={submit}
      aside={
        aside && (
          <Button data-aside disabled={disabled} onClick={() => passes(aside.check()) && aside.run()}>
            {aside.label}
          </Button>
        )
      }
    >
      {children}
    </FormDrawer>
  );
}

/** The props of a drawer in which the GM does something in a scene. */
export interface SceneForm {
  readonly scene: SceneView;
  readonly onClose: () => void;
}

/** Whether a decision that a form was opened for has since been settled, or no longer waits for this character. */
export function useSettled(decision: DecisionView, characterId?: string): boolean {
  const current = useGame(({ view }) => view.decisions.find(({ id }) => id === decision.id));
  return !current || (characterId !== undefined && !current.characterIds.includes(characterId));
}
