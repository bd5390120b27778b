import type { Sheet } from "../../contract/characters/sheet.ts";
import type { Duration, RunningEffect } from "../../contract/effects/effect.ts";
import type { Affliction, Condition, Influence, Lasting } from "../../contract/effects/shorthand.ts";
import type { EffectsView } from "../../contract/game/views.ts";
import type { Circumstance } from "../../contract/rolls/task.ts";
import { type ConditionKind, type Effect, type Modifier, type Stat, skillModifier } from "../../rules/index.ts";
import { whatBears } from "./bearing.ts";

// Commands and sheets name effects in short forms. They become effects here, and the views turn them back.

/** An effect that is about to be started. */
export type Timed = Omit<RunningEffect, "id">;

export function fromInfluence({ kind, label, amount }: Influence, stat: Stat | null = null): Effect {
  const countsFor = stat ? { stat } : {};
  return { kind: kind === "step" ? "ease" : kind, amount: kind === "bonus" ? amount : 0 - amount, label, countsFor };
}

export function fromSkill({ name, level }: Sheet["skills"][number]): Effect {
  return { kind: "skill", amount: 0 - skillModifier(level).amount, label: name, countsFor: {} };
}

/** What the GM's secret circumstances, or her public ones, give to the task that she rated with them. */
export function circumstanceModifiers(
  { circumstances, stat }: { readonly circumstances: readonly Circumstance[]; readonly stat: Stat },
  secret: boolean,
): Modifier[] {
  const effects = circumstances
    .filter((circumstance) => circumstance.secret === secret)
    .map(({ label, steps }) => fromInfluence({ kind: "step", label, amount: steps }));
  return whatBears(effects, { part: "action", stat });
}

export function fromLasting({ influence, stat, lasts }: Lasting): Timed {
  const until = lasts === "next-task" ? "roll" : "removed";
  return { effect: fromInfluence(influence, stat), lasts: { until, turns: null, actions: null }, forRoller: true };
}

/** fight.guard, team.pincer, team.covering-fire */
const ENDED_BY: Partial<Record<ConditionKind, Duration["until"]>> = {
  guard: "action",
  pincered: "action",
  pinned: "attack",
};

export function fromCondition(name: ConditionKind, details: Partial<Omit<Condition, "id" | "kind">> = {}): Timed {
  const { turns = null, actions = null, note = "", helper = null } = details;
  const untilLifted = turns === null && (name === "dazed" || name === "stunned");
  const until = ENDED_BY[name] ?? (untilLifted ? "removed" : "fight-end");
  return { effect: { kind: "condition", name, note, helper }, lasts: { until, turns, actions } };
}

/** damage.condition: a round covers the next NPC turn and the defences against it; on a PC, one action as well. */
export function fromAffliction({ kind, rounds }: Affliction, holder: "pc" | "npc"): Timed {
  if (holder === "npc") return fromCondition(kind, { turns: rounds });
  return fromCondition(kind, { turns: rounds !== null && kind === "stunned" ? 0 : rounds, actions: rounds });
}

/** Null for the kinds that have no such short form. A new kind must be one or the other, to compile. */
export function asLasting({ effect, lasts }: Timed): Lasting | null {
  if (effect.kind !== "ease" && effect.kind !== "asset" && effect.kind !== "bonus") return null;
  const { kind, label = "", amount, countsFor = {} } = effect;
  const simple = Object.keys(countsFor).every((part) => part === "stat") && ["roll", "removed"].includes(lasts.until);
  if (typeof amount !== "number" || !label || !simple) return null;
  return {
    influence: { kind: kind === "ease" ? "step" : kind, label, amount: kind === "bonus" ? amount : 0 - amount },
    stat: countsFor.stat ?? null,
    lasts: lasts.until === "roll" ? "next-task" : "until-removed",
  };
}

/** Running effects as a view holds them. */
export function withShortForms(running: readonly RunningEffect[]): EffectsView {
  return {
    effects: running.map(({ id, effect, lasts, forRoller }) => ({
      id,
      effect,
      lasts,
      ...(forRoller && { forRoller }),
    })),
    modifiers: running.flatMap((each) => {
      const lasting = asLasting(each);
      return lasting ? [{ id: each.id, ...lasting }] : [];
    }),
    conditions: running.flatMap(({ id, effect, lasts: { turns, actions } }) =>
      effect.kind === "condition" && effect.name !== "named"
        ? [{ id, kind: effect.name, turns, actions, note: effect.note ?? "", helper: effect.helper ?? null }]
        : [],
    ),
  };
}
