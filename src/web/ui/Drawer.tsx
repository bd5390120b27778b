import { X } from "lucide-react";
import { Activity, type ReactNode, useEffectEvent, useId, useLayoutEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { IconButton } from "./Button.tsx";
import { closeOnBack } from "./back.ts";
import styles from "./Drawer.module.css";

interface DrawerProps {
  readonly title: string;
  readonly subtitle?: ReactNode;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

let leavingTyped = false;

/** Within an `onClose`: the drawer was left by Back or Escape with text typed in it, and is to be put by as it is. */
export function isLeavingTyped(): boolean {
  return leavingTyped;
}

/**
 * A sheet from the bottom of a phone, a dialog on a desk; open for as long as it is rendered.
 * A stray tap outside does not close it, since it may hold typed text.
 */
export function Drawer({ title, subtitle, onClose, children }: DrawerProps): ReactNode {
  const { t } = useTranslation();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const typed = useRef(false);
  function back(): void {
    // An editor's text is a draft, which is kept whatever happens.
    leavingTyped = typed.current && !dialog.current?.querySelector("[contenteditable]");
    onClose();
    leavingTyped = false;
  }
  const onBack = useEffectEvent(back);
  useLayoutEffect(() => closeOnBack(() => onBack()), []);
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
        back();
      }}
      onInput={({ target }) => {
        typed.current ||= (target as Element).matches("textarea, input:not([type=radio], [type=checkbox])");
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

interface ResumableProps {
  readonly open: boolean;
  readonly onClose: () => void;
  readonly children: (close: () => void) => ReactNode;
}

/** Holds a drawer that opens again as Back left it. */
export function Resumable({ open, onClose, children }: ResumableProps): ReactNode {
  const [kept, setKept] = useState(false);
  const close = (): void => {
    setKept(isLeavingTyped());
    onClose();
  };
  return (open || kept) && <Activity mode={open ? "visible" : "hidden"}>{children(close)}</Activity>;
}

/** A drawer's buttons, kept in reach at its foot. */
export function DrawerActions({ children }: { children: ReactNode }): ReactNode {
  return <div className={`columns ${styles.actions}`}>{children}</div>;
}

/**
 * Notes where the focus is. A dialog that closes gives it back, unless the button that opened it has gone meanwhile;
 * the function returned then puts it on what held that button, so that Tab goes on from there and not from the top.
 */
export function keepPlace(): () => void {
  const trail: HTMLElement[] = [];
  for (let at = document.activeElement; at instanceof HTMLElement; at = at.parentElement) trail.push(at);
  return () => {
    const holder = trail.find(({ isConnected }) => isConnected);
    if (!holder || holder === trail[0]) return;
    if (!holder.hasAttribute("tabindex")) {
      holder.tabIndex = -1;
      holder.addEventListener("blur", () => holder.removeAttribute("tabindex"), { once: true });
    }
    holder.focus({ preventScroll: true });
  };
}
