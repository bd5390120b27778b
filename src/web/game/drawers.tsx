import { createContext, Fragment, type ReactNode, Suspense, use, useCallback, useState, useTransition } from "react";
import { useLocation } from "wouter";
import { newKey } from "../api/request.ts";

type Render = (onClose: () => void) => ReactNode;
type OpenDrawer = (render: Render) => void;

const DrawerContext = createContext<OpenDrawer | null>(null);

/** Holds drawers above the screen, so that a form outlives the button that opened it when a live update removes that. */
export function DrawerHost({ children }: { children: ReactNode }): ReactNode {
  const [path] = useLocation();
  const [drawers, setDrawers] = useState<readonly { key: string; render: Render }[]>([]);
  const [shownAt, setShownAt] = useState(path);
  if (shownAt !== path) {
    setShownAt(path);
    setDrawers([]);
  }
  // A transition shows a lazy drawer as soon as its code arrives. Until then, another tap opens no second one.
  const [loading, startLoading] = useTransition();
  const open = useCallback<OpenDrawer>(
    (render) => {
      const drawer = { key: newKey(), render };
      if (!loading) startLoading(() => setDrawers((others) => [...others, drawer]));
    },
    [loading],
  );
  return (
    <DrawerContext value={open}>
      {children}
      <Suspense>
        {drawers.map((drawer) => (
          <Fragment key={drawer.key}>
            {drawer.render(() => setDrawers((all) => all.filter((other) => other !== drawer)))}
          </Fragment>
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
