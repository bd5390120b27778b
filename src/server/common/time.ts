import { setImmediate } from "node:timers/promises";

/** Milliseconds since 1970, UTC. */
export type Clock = () => number;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Milliseconds for which long work keeps the thread before others have it. */
const STINT = 10;

export type Pace = () => Promise<void>;

/** Long work awaits it between steps. SQLite answers at once, so waiting for a query lets nobody else in. */
export function pacer(): Pace {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < STINT) return;
    await setImmediate();
    since = performance.now();
  };
}
