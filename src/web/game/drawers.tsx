import { createContext, type ReactNode, Suspense, use, useCallback, useState } from "react";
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
  const open = useCallback<OpenDrawer>((render) => {
    const drawer = { key: newKey(), render };
    setDrawers((others) => [...others, drawer]);
  }, []);
  return (
    <DrawerContext value={open}>
      {children}
      {drawers.map((drawer) => (
        <Suspense key={drawer.key}>
          {drawer.render(() => setDrawers((all) => all.filter((other) => other !== drawer)))}
        </Suspense>
      ))}
    </DrawerContext>
  );
}

/** Opens a drawer, which may be `lazy()`, until it is closed or the page changes. */
export function useOpenDrawer(): OpenDrawer {
  const open = use(DrawerContext);
  if (!open) throw new Error("useOpenDrawer needs a TableProvider");
  return open;
}
