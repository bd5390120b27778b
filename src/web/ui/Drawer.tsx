import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { IconButton } from "./Button.tsx";
import styles from "./Drawer.module.css";
import { keepPlace } from "./keep-place.ts";

interface DrawerProps {
  readonly title: string;
  readonly subtitle?: ReactNode;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/**
 * A sheet from the bottom of a phone, a dialog on a desk; open for as long as it is rendered.
 * A stray tap outside does not close it, since it may hold typed text.
 */
export function Drawer({ title, subtitle, onClose, children }: DrawerProps): ReactNode {
  const { t } = useTranslation();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    const regainPlace = keepPlace();
    element?.showModal();
    return () => {
      element?.close();
      regainPlace();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      className={styles.drawer}
      aria-labelledby={titleId}
      onCancel={(event) => {
        event.stopPropagation();
        onClose();
      }}
    >
      <div className={styles.header}>
        <div>
          <h2 id={titleId}>{title}</h2>
          {subtitle && <p className="soft">{subtitle}</p>}
        </div>
        <IconButton icon={X} label={t("common.close")} onClick={onClose} />
      </div>
      <div className={`stack ${styles.body}`}>{children}</div>
    </dialog>
  );
}

/** A drawer's buttons, kept in reach at its foot. */
export function DrawerActions({ children }: { children: ReactNode }): ReactNode {
  return <div className={`columns ${styles.actions}`}>{children}</div>;
}
