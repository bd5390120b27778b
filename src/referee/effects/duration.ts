import type { Duration, RunningEffect } from "../../contract/effects/effect.ts";

/**
 * A point in play by which durations are counted. A holder's `action` or `attack` begins. A PC's action is `counted` once it is used or lost,
 * which one that is put off is not yet.
 */
export type Beat = "npc-turn" | "action" | "attack" | "counted-in-fight" | "counted-outside-fight" | "fight-end";

/** What is left of a running effect after a beat: the very same object if nothing changes, and null if it ends. */
export function after<Running extends RunningEffect>(running: Running, beat: Beat): Running | null {
  const { until, turns, actions } = running.lasts;
  const leaving = (left: Partial<Duration>): Running => ({ ...running, lasts: { ...running.lasts, ...left } });
  switch (beat) {
    case "npc-turn":
      if (turns === 0 && !actions) return null;
      return turns ? leaving({ turns: turns - 1 }) : running;
    case "action":
      return until === "action" ? null : running;
    case "attack":
      return until === "action" || until === "attack" ? null : running;
    case "counted-in-fight":
    case "counted-outside-fight": {
      if (!actions) return running;
      // After its last action it stays only in a fight, for the NPC turn that it has still to cover.
      const stays = actions > 1 || (beat === "counted-in-fight" && turns !== null);
      return stays ? leaving({ actions: actions - 1 }) : null;
    }
    case "fight-end":
      return until === "roll" || until === "removed" ? running : null;
  }
}

export function allAfter(effects: readonly RunningEffect[], beat: Beat): RunningEffect[] {
  return effects.flatMap((each) => after(each, beat) ?? []);
}
