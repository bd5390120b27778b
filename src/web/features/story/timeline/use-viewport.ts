import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "react";
import type { Goal, TimelineState } from "./timeline.ts";

/** Is told of the entries on and around the screen whenever they are measured, since a render later they may be others. */
type OnNear = (ids: readonly string[]) => void;

/** Keeps the reader's place in `scroller`, takes them to each new goal, and says what they can see. */
export function useViewport(
  scroller: HTMLElement | null,
  { stretch, goal }: TimelineState,
  onNear: OnNear,
): Sight | null {
  const [sight, setSight] = useState<Sight | null>(null);
  const reached = useRef<Goal>(null);
  const port = useMemo(() => scroller && viewport(scroller, onNear), [scroller, onNear]);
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
    scroller.addEventListener("click", port.stay);
    return () => {
      scroller.removeEventListener("click", port.stay);
      observer.disconnect();
      scroller.removeEventListener("scroll", look);
    };
  }, [scroller, port, look]);

  return stretch && sight;
}

/** What the reader can see. An entry counts as seen once its foot is, since that is where its buttons are. */
export interface Sight {
  readonly seenIds: readonly string[];
  /** Those whose head is on screen. */
  readonly begunIds: readonly string[];
  readonly atBottom: boolean;
}

interface Viewport {
  /** Notes the reader's place, after they scroll. */
  readonly look: () => Sight;
  /** Puts the reader back in their place, after the entries or the window change. */
  readonly hold: () => void;
  readonly go: (goal: Goal) => void;
  /** A fold that is tapped opens downwards, even at the scene's end. */
  readonly stay: (tap: Event) => void;
}

/** Within this many pixels of an edge counts as at it. */
const SLACK = 24;
const MARGIN = 12;
/** Further than a page is asked for ahead, so that what is let go of is not asked for again at once. */
const NEAR_SCREENS = 2;

/** Keeps the reader's place by hand, since not every browser anchors scrolling and none follows the bottom. */
function viewport(scroller: HTMLElement, onNear: OnNear): Viewport {
  /** The entries on screen, each with where it then lay: the first that still exists is the anchor. */
  let anchors: { readonly row: HTMLElement; readonly top: number }[] = [];
  let lastRow: HTMLElement | undefined;
  /** The row with the focus, once the reader has left it far behind. */
  let leftBehind: HTMLElement | null = null;
  let lastTop = 0;
  let following = false;

  const rows = (): HTMLElement[] => [...scroller.querySelectorAll<HTMLElement>("[data-entry]")];
  /** A fold stands for all its cards. */
  const idsOf = (row: HTMLElement): string[] => row.dataset.entry?.split(" ") ?? [];
  const footOf = (row: HTMLElement): number => row.offsetTop + row.offsetHeight;
  const reachesEnd = (): boolean => !scroller.querySelector('[data-more="newer"]');

  function look(): Sight {
    const { scrollTop: top, clientHeight, scrollHeight } = scroller;
    const bottom = top + clientHeight;
    const all = rows();
    const reach = NEAR_SCREENS * clientHeight;
    const near = all.filter((row) => row.offsetTop < bottom + reach && footOf(row) > top - reach);
    const onScreen = near.filter((row) => footOf(row) > top && row.offsetTop < bottom);
    anchors = onScreen.map((row) => ({ row, top: row.offsetTop }));
    // Only scrolling up stops the following: content may grow before its resize is heard of.
    following = reachesEnd() && (scrollHeight - bottom < SLACK || (following && top >= lastTop));
    lastTop = top;
    lastRow = all.at(-1);
    const seen = onScreen.filter((row) => footOf(row) > top + SLACK && footOf(row) < bottom + SLACK);
    const begun = onScreen.filter((row) => row.offsetTop > top - SLACK);
    const focused = document.activeElement?.closest<HTMLElement>("[data-entry]");
    leftBehind = focused && !near.includes(focused) ? focused : null;
    onNear(near.flatMap(idsOf));
    return { seenIds: seen.flatMap(idsOf), begunIds: begun.flatMap(idsOf), atBottom: following };
  }

  function hold(): void {
    // The keys that scroll would have nothing to act on.
    if (leftBehind?.isConnected === false && document.activeElement === document.body)
      scroller.focus({ preventScroll: true });
    const anchor = anchors.find(({ row }) => row.isConnected);
    const shift = anchor ? anchor.row.offsetTop - anchor.top : 0;
    const { scrollTop, clientHeight, scrollHeight } = scroller;
    // When what is left no longer reaches that far, the browser has already scrolled back.
    const pushedBack = scrollTop < lastTop && scrollHeight - scrollTop - clientHeight < 1;
    if (shift !== 0) scroller.scrollTop = (pushedBack ? lastTop : scrollTop) + shift;
    if (!following) return;
    // What arrives is followed only as far as keeps its beginning on screen.
    const all = rows();
    const arrival = lastRow?.isConnected === false ? undefined : all[lastRow ? all.indexOf(lastRow) + 1 : 0];
    scroller.scrollTop = arrival ? arrival.offsetTop - MARGIN : scroller.scrollHeight;
    following = false;
  }

  function go(goal: Goal): void {
    const holder = rows().findLast((each) => idsOf(each).includes(goal.id ?? ""));
    const mark = goal.to === "unread" && scroller.querySelector<HTMLElement>("[data-new]");
    const row = mark || (goal.to === "end" ? holder?.closest<HTMLElement>("[data-fold]") && holder : holder);
    const top = row ? row.offsetTop - MARGIN : scroller.scrollHeight;
    // Asked for again from its head, a card taller than the screen shows its foot, where its buttons are.
    const foot = row && Math.abs(scroller.scrollTop - top) < 1 ? footOf(row) + MARGIN - scroller.clientHeight : top;
    scroller.scrollTop = goal.to === "entry" ? Math.max(top, foot) : top;
    following = false;
    if (goal.to === "entry") row?.focus({ preventScroll: true });
  }

  function stay({ target }: Event): void {
    if ((target as Element).closest("summary")) following = false;
  }

  return { look, hold, go, stay };
}
