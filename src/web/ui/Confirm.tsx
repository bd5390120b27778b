import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "./Button.tsx";
import styles from "./Confirm.module.css";
import { Drawer, DrawerActions } from "./Drawer.tsx";
import { Form, FormProblems } from "./Form.tsx";
import type { Submission } from "./problems.ts";

interface ConfirmProps {
  readonly question: string;
  /** Those that do not apply are left in as `false`. */
  readonly consequences: readonly (string | false)[];
  readonly action: string;
  readonly icon: LucideIcon;
  readonly submission: Submission;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

/** Says what a step that cannot be taken back will do, before it is taken. */
export function Confirm(props: ConfirmProps): ReactNode {
  const { question, consequences, action, icon, submission, onConfirm, onClose, children } = props;
  const { t } = useTranslation();
  return (
    <Drawer title={question} onClose={onClose}>
      <Form problems={submission.problems} onSubmit={onConfirm}>
        <ul className={styles.consequences}>{consequences.map((text) => text && <li key={text}>{text}</li>)}</ul>
        {children}
        <FormProblems />
        {/* Cancelling is last, where the second of two taps on the menu before it would land. */}
        <DrawerActions>
          <div className="stack">
            <Button type="submit" look="danger" icon={icon} busy={submission.busy}>
              {action}
            </Button>
            <Button onClick={onClose}>{t("common.cancel")}</Button>
          </div>
        </DrawerActions>
      </Form>
    </Drawer>
  );
}
