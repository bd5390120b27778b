import type { GameView } from "../contract/game/views.ts";
import { fightAt } from "../referee/fights/combatants.ts";

export interface Pace {
  /** What a round takes. */
  readonly hours: number;
  /** How many real rounds that comes from. With none, it is the length of the window. */
  readonly measured: number;
}

const HOUR = 3_600_000;

/** The median, so that one round over a holiday does not set it. */
export function paceOf({ header: { pace = [], settings } }: Pick<GameView, "header">): Pace {
  const sorted = pace.toSorted((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  const hours = low === undefined || high === undefined ? settings.windowHours : (low + high) / 2 / HOUR;
  return { hours, measured: sorted.length };
}

/** For a fight that has this many NPC turns to come. The opening window, or one that is still open, counts as a round. */
export function daysFor(view: GameView, sceneId: string, rounds: number): number {
  const closed = fightAt(view, sceneId)?.deadline === null;
  return ((rounds + (closed ? 0 : 1)) * paceOf(view).hours) / 24;
}
