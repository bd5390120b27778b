import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Button } from "./Button.tsx";
import { Drawer, DrawerActions } from "./Drawer.tsx";
import { Form, FormProblems } from "./Form.tsx";

interface FormDrawerProps
  extends ComponentProps<typeof Drawer>,
    ComponentProps<typeof Form>,
    Pick<ComponentProps<typeof Button>, "busy" | "disabled"> {
  /** The label of the button that submits it. */
  readonly action: string;
  readonly icon?: LucideIcon | undefined;
  /** Another button, which stands before that one. */
  readonly aside?: ReactNode;
}

/** A drawer that is one form, with its buttons at the foot. */
export function FormDrawer(props: FormDrawerProps): ReactNode {
  const { problems, onSubmit, action, icon, busy, disabled, aside, children, ...drawer } = props;
  return (
    <Drawer {...drawer}>
      <Form problems={problems} onSubmit={onSubmit}>
        {children}
        <FormProblems />
        <DrawerActions>
          {aside}
          <Button type="submit" look="primary" icon={icon} busy={busy} disabled={disabled}>
            {action}
          </Button>
        </DrawerActions>
      </Form>
    </Drawer>
  );
}
