import {
  Activity,
  createContext,
  isValidElement,
  type ReactNode,
  Suspense,
  use,
  useCallback,
  useEffect,
  useState,
  useTransition,
} from "react";
import { useLocation, useSearch } from "wouter";
import { isLeavingTyped } from "./Drawer.tsx";

type Render = (onClose: () => void) => ReactNode;
type OpenDrawer = (render: Render) => void;

interface Hosted {
  readonly key: number;
  readonly render: Render;
  /** Back has closed it with text typed in it. It waits out of sight, to be opened again as it was. */
  readonly putBy: boolean;
}

/** Whether two drawers are the same form about the same things. Of what has an id, only that counts. */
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
        const waiting = all.find((drawer) => drawer.putBy && isSameForm(drawer.render, render));
        return [...all.filter((other) => other !== waiting), { key: waiting?.key ?? fresh, render, putBy: false }];
      };
      if (!loading) startLoading(() => setDrawers(add));
    },
    [loading],
  );
  const close = (key: number): void => {
    const putBy = isLeavingTyped();
    setDrawers((all) => all.flatMap((drawer) => (drawer.key !== key ? drawer : putBy ? { ...drawer, putBy } : [])));
  };
  return (
    <DrawerContext value={open}>
      {children}
      <Suspense>
        {drawers.map(({ key, render, putBy }) => (
          <Activity key={key} mode={putBy ? "hidden" : "visible"}>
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
  const search = useSearch();
  useEffect(() => {
    if (search) onClose();
  }, [search, onClose]);
}
