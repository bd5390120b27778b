import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import type { Goal, TimelineState } from "./timeline.ts";
import { type Sight, viewport } from "./viewport.ts";

/** Keeps the reader's place in `scroller`, takes them to each new goal, and says what they can see. */
export function useViewport(scroller: HTMLElement | null, { stretch, goal }: TimelineState): Sight | null {
  const [sight, setSight] = useState<Sight | null>(null);
  const reached = useRef<Goal>(null);
  const port = useMemo(() => scroller && viewport(scroller), [scroller]);
  const look = useCallback((): void => {
    const next = port?.look() ?? null;
    setSight((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
  }, [port]);

  useLayoutEffect(() => {
    if (!port || !stretch) return;
    if (goal && goal !== reached.current) port.go(goal);
    else port.hold();
    reached.current = goal;
    look();
  }, [port, stretch, goal, look]);

  useEffect(() => {
    if (!scroller || !port) return;
    const observer = new ResizeObserver(() => {
      port.hold();
      look();
    });
    for (const element of [scroller, ...scroller.children]) observer.observe(element);
    scroller.addEventListener("scroll", look, { passive: true });
    return () => {
      observer.disconnect();
      scroller.removeEventListener("scroll", look);
    };
  }, [scroller, port, look]);

  return stretch && sight;
}
