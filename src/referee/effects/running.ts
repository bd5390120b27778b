import type { Duration, RunningEffect } from "../../contract/effects/effect.ts";
import {
  amountOf,
  type ConditionKind,
  type Effect,
  type EffectOf,
  MINUTES_PER_DAY,
  MINUTES_PER_HOUR,
  type Modifier,
  RECOVERY_MINUTES,
} from "../../rules/index.ts";

/** effect.duration */
export const ROUNDS_PER_MINUTE = 10;
const ROUNDS_IN = {
  rounds: 1,
  minutes: ROUNDS_PER_MINUTE,
  hours: ROUNDS_PER_MINUTE * MINUTES_PER_HOUR,
  days: ROUNDS_PER_MINUTE * MINUTES_PER_DAY,
} as const;

/** An effect, and those of a named state. */
export function partsOf(effect: Effect): Effect[] {
  return effect.kind === "condition" && effect.effects ? [effect, ...effect.effects] : [effect];
}

/** effect.ongoing */
export function isOngoing(effect: Effect): boolean {
  return partsOf(effect).some((part) => "eachRound" in part && part.eachRound);
}

/** Whether it is over as soon as it has fallen. */
export function isMomentary(effect: Effect): boolean {
  if (effect.kind === "heal" || effect.kind === "harm") return !effect.eachRound;
  return !effect.lasts && ["attack", "action", "ask"].includes(effect.kind);
}

const FOR_A_ROLL: readonly Effect["kind"][] = ["skill", "ease", "asset", "bonus", "free-effort", "damage"];

export function bearsOnRolls({ kind }: Effect): boolean {
  return FOR_A_ROLL.includes(kind);
}

/**
 * effect.duration: how long an effect runs whose amounts are worked out. One that does not say would be paid for and do
 * nothing, so it gets the next roll if it bears on rolls, a round if it is a condition, and otherwise runs until ended.
 */
export function durationOf({ kind, lasts }: Effect): Duration {
  const span = lasts?.for ?? (FOR_A_ROLL.includes(kind) ? "roll" : kind === "condition" ? "rounds" : "ended");
  if (span === "roll" || span === "rest" || span === "ended")
    return { until: span === "ended" ? "removed" : span, turns: null, actions: null };
  return { until: "time", turns: ROUNDS_IN[span] * amountOf(lasts?.amount ?? 1, { level: 0, tier: 0 }), actions: null };
}

/** A rest, or the clock moving on. */
export interface Passage {
  readonly by: "rest" | "clock";
  readonly minutes: number;
}

/**
 * A point in play by which durations are counted. `action` and `attack` are when a holder begins one. A PC's action is
 * `counted` once it has been used or lost, so not while it is put off.
 */
export type Beat =
  "npc-turn" | "action" | "attack" | "counted-in-fight" | "counted-outside-fight" | "fight-end" | Passage;

/** What is left of a running effect after a beat: the very same object if nothing changes, and null if it ends. */
export function after<Running extends RunningEffect>(running: Running, beat: Beat): Running | null {
  const { until, turns, actions } = running.lasts;
  const leaving = (left: Partial<Duration>): Running => ({ ...running, lasts: { ...running.lasts, ...left } });
  const brief = turns !== null && turns <= ROUNDS_PER_MINUTE;
  if (typeof beat === "object") {
    const rounds = beat.minutes * ROUNDS_PER_MINUTE;
    if (until === "rest") return beat.by === "rest" && beat.minutes >= Math.max(...RECOVERY_MINUTES) ? null : running;
    if (turns === null || rounds === 0) return running;
    // A rest takes nothing off what outlasts it, since the GM may move the clock for the same minutes.
    return turns <= rounds ? null : beat.by === "rest" ? running : leaving({ turns: turns - rounds });
  }
  switch (beat) {
    case "npc-turn":
      // An ongoing one has just fallen for the last time; any other still covers the defences against this turn.
      if (turns === 0 ? !actions : turns === 1 && isOngoing(running.effect)) return null;
      return turns ? leaving({ turns: turns - 1 }) : running;
    case "action":
      return until === "action" ? null : running;
    case "attack":
      return until === "action" || until === "attack" ? null : running;
    case "counted-in-fight":
    case "counted-outside-fight": {
      // Outside a fight, each of its holder's actions is a round to what has a minute or less left.
      if (until === "time" && brief && beat === "counted-outside-fight" && !isOngoing(running.effect))
        return turns > 1 ? leaving({ turns: turns - 1 }) : null;
      if (!actions) return running;
      // After its last action it stays only in a fight, for the NPC turn that it has still to cover.
      const stays = actions > 1 || (beat === "counted-in-fight" && turns !== null);
      return stays ? leaving({ actions: actions - 1 }) : null;
    }
    case "fight-end":
      return until === "roll" || until === "rest" || until === "removed" || (until === "time" && !brief)
        ? running
        : null;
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

/** Whether its holder is only the better for it, and so may give it up. */
export function favours(effect: Effect): boolean {
  if (effect.kind === "condition") return effect.name === "named" && (effect.effects?.every(favours) ?? false);
  if (effect.kind === "ask" || effect.kind === "harm") return false;
  return !String(effect.amount).startsWith("-") && !(effect.kind === "armor" && (effect.speedCost ?? 0) > 0);
}
