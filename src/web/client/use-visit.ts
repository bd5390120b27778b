import { useEffect } from "react";
import type { LiveGame } from "./live-game.ts";
import { request } from "./request.ts";

const EVERY_MS = 5 * 60_000;
/** A run of changes is noted once. */
const SETTLE_MS = 5_000;

/** Tells the server that the member is here, so that what they have watched happen is not news when they come back. */
export function useVisit(gameId: string, live: LiveGame): void {
  useEffect(() => {
    let timer: number | undefined;
    const noteIn = (wait: number): void => {
      clearTimeout(timer);
      timer = window.setTimeout(note, wait);
    };
    const note = (): void => {
      const { game, offline } = live.state();
      // One that is lost is made up for by the next.
      if (game && !offline) request("POST", `/games/${gameId}/visit`).catch(() => {});
      if (document.hidden) clearTimeout(timer);
      else noteIn(EVERY_MS);
    };
    const leave = (): void => void (document.hidden && note());
    const stop = live.subscribe((news) => {
      if (news && !document.hidden) noteIn(news === "connected" ? 0 : SETTLE_MS);
    });
    document.addEventListener("visibilitychange", leave);
    return () => {
      stop();
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", leave);
    };
  }, [gameId, live]);
}
