import type { Duration, RunningEffect } from "../../contract/effects/effect.ts";
import type { ConditionKind, EffectOf, Modifier } from "../../rules/index.ts";

/**
 * A point in play by which durations are counted. `action` and `attack` are when a holder begins one. A PC's action is
 * `counted` once it has been used or lost, so not while it is put off.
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

export type RunningCondition = RunningEffect & { readonly effect: EffectOf<"condition"> };

/** The name of the condition that it is, if it is one. */
export function conditionOf({ effect }: RunningEffect): ConditionKind | null {
  return effect.kind === "condition" && effect.name !== "named" ? effect.name : null;
}

export function conditionsNamed(effects: readonly RunningEffect[], name: ConditionKind): RunningCondition[] {
  return effects.filter((each): each is RunningCondition => conditionOf(each) === name);
}

export function hasCondition(effects: readonly RunningEffect[], name: ConditionKind): boolean {
  return effects.some((each) => conditionOf(each) === name);
}

export function losesAction(effects: readonly RunningEffect[]): boolean {
  return conditionsNamed(effects, "stunned").some(({ lasts }) => lasts.actions !== 0);
}

/** Whether it is in the roller's favour: a step eases by taking away, and a bonus by adding. */
export function helps({ kind, amount }: Pick<Modifier, "kind" | "amount">): boolean {
  return kind === "bonus" ? amount > 0 : amount < 0;
}
