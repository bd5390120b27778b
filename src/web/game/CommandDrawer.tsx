import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Done } from "../../contract/api.ts";
import { Button } from "../ui/Button.tsx";
import { Drawer, DrawerActions } from "../ui/Drawer.tsx";
import { Form, FormProblems, Problems } from "../ui/Form.tsx";
import { type Commander, useCommand } from "./use-command.ts";

export type Send = Commander["send"];

export interface CommandDrawerProps {
  readonly title: string;
  readonly subtitle?: ReactNode;
  /** The label of its button. */
  readonly action: string;
  readonly icon?: LucideIcon | undefined;
  readonly disabled?: boolean;
  /** What it answers was settled while it was open. It says so, and keeps what was typed. */
  readonly settled?: boolean | undefined;
  readonly onSend: (send: Send) => Promise<Done | null>;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

/** A form that sends one command, and closes once that is accepted. */
export function CommandDrawer({
  action,
  icon,
  disabled,
  settled,
  onSend,
  children,
  ...drawer
}: CommandDrawerProps): ReactNode {
  const { busy, problems, send } = useCommand();
  const submit = async (): Promise<void> => {
    if (await onSend(send)) drawer.onClose();
  };
  // One's own answer settles it too, and the stream can bring that before the reply does.
  const late = settled && !busy;
  return (
    <Drawer {...drawer}>
      <Form problems={problems} onSubmit={submit}>
        {children}
        {late ? <Problems problems={[{ code: "decision-closed" }]} /> : <FormProblems />}
        <DrawerActions>
          <Button type="submit" look="primary" icon={icon} busy={busy} disabled={disabled || late}>
            {action}
          </Button>
        </DrawerActions>
      </Form>
    </Drawer>
  );
}
