import { X } from "lucide-react";
import type { ComponentProps } from "react";
import {
  Activity,
  createContext,
  isValidElement,
  type ReactNode,
  Suspense,
  use,
  useCallback,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
  useState,
  useTransition,
} from "react";
import { useTranslation } from "react-i18next";
import { useLocation, useSearch } from "wouter";
import { Button, IconButton } from "./Button.tsx";
import { closeOnBack } from "./back.ts";
import styles from "./Drawer.module.css";

interface DrawerProps {
  readonly title: string;
  readonly subtitle?: ReactNode;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

let leavingTyped = false;

/** Within an `onClose`: the drawer was left by Back or Escape with text typed in it, so it should be hidden and not removed. */
function isLeavingTyped(): boolean {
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
function keepPlace(): () => void {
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

type Render = (onClose: () => void) => ReactNode;
type OpenDrawer = (render: Render) => void;

interface Hosted {
  readonly key: number;
  readonly render: Render;
  /** Back has closed it with text typed in it. It waits out of sight, to be opened again as it was. */
  readonly hidden: boolean;
}

/** Whether two drawers are the same component with the same props. Objects with an id are compared by id alone. */
function isSameForm(one: Render, other: Render): boolean {
  const [left, right] = [one, other].map((render) => render(() => undefined));
  if (!isValidElement(left) || !isValidElement(right) || left.type !== right.type) return false;
  const about = (props: unknown): string =>
    JSON.stringify(props, (key, value) => (isValidElement(value) ? undefined : (key && value?.id) || value));
  return about(left.props) === about(right.props);
}

let opened = 0;

const DrawerContext = createContext<OpenDrawer | null>(null);

/** Holds drawers above the screen, so that a form outlives the button that opened it when a live update removes that. */
export function DrawerHost({ children }: { children: ReactNode }): ReactNode {
  const [path] = useLocation();
  const [drawers, setDrawers] = useState<readonly Hosted[]>([]);
  const [shownAt, setShownAt] = useState(path);
  if (shownAt !== path) {
    setShownAt(path);
    setDrawers([]);
  }
  // A transition shows a lazy drawer as soon as its code arrives. Until then, another tap opens no second one.
  const [loading, startLoading] = useTransition();
  const open = useCallback<OpenDrawer>(
    (render) => {
      const fresh = ++opened;
      const add = (all: readonly Hosted[]): Hosted[] => {
        const waiting = all.find((drawer) => drawer.hidden && isSameForm(drawer.render, render));
        return [...all.filter((other) => other !== waiting), { key: waiting?.key ?? fresh, render, hidden: false }];
      };
      if (!loading) startLoading(() => setDrawers(add));
    },
    [loading],
  );
  const close = (key: number): void => {
    const hidden = isLeavingTyped();
    setDrawers((all) => all.flatMap((drawer) => (drawer.key !== key ? drawer : hidden ? { ...drawer, hidden } : [])));
  };
  return (
    <DrawerContext value={open}>
      {children}
      <Suspense>
        {drawers.map(({ key, render, hidden }) => (
          <Activity key={key} mode={hidden ? "hidden" : "visible"}>
            {render(() => close(key))}
          </Activity>
        ))}
      </Suspense>
    </DrawerContext>
  );
}

/** Opens a drawer, which may be `lazy()`, until it is closed or the page changes. */
export function useOpenDrawer(): OpenDrawer {
  const open = use(DrawerContext);
  if (!open) throw new Error("useOpenDrawer needs a TableProvider");
  return open;
}

/** Closes a drawer when a link in it leads to an entry of the scene beneath, which is no change of page. */
export function useCloseOnLink(onClose: () => void): void {
  const followed = new URLSearchParams(useSearch()).has("entry");
  useEffect(() => {
    if (followed) onClose();
  }, [followed, onClose]);
}

export function DrawerButton({ opens, ...button }: ComponentProps<typeof Button> & { opens: Render }): ReactNode {
  const open = useOpenDrawer();
  return <Button {...button} onClick={() => open(opens)} />;
}

export function DrawerIconButton({ opens, ...rest }: ComponentProps<typeof IconButton> & { opens: Render }): ReactNode {
  const open = useOpenDrawer();
  return <IconButton {...rest} onClick={() => open(opens)} />;
}
