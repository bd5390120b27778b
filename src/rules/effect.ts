import type { StandardAction } from "./actions.ts";
import type { Amount } from "./amount.ts";
import type { ConditionKind } from "./condition.ts";
import type { DamageKind } from "./damage.ts";
import type { Range } from "./range.ts";
import { type SkillLevel, STATS, type Stat } from "./stats.ts";
import type { Weight } from "./weapon.ts";

/** Always; with a roll, as a move that the player ticks; as an action of its own; or when an attack hits. */
export const TRIGGERS = ["always", "move", "action", "hit"] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const RECIPIENTS = ["holder", "target", "allies", "area"] as const;
export type Recipient = (typeof RECIPIENTS)[number];

/** A `task` is any roll that is no attack, defence or initiative. */
export const ROLL_KINDS = ["attack", "melee", "ranged", "defence", "initiative", "task"] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

/** effect.duration: those that are counted, and then the next roll, the next ten-hour rest, and until it is ended. */
export const TIME_UNITS = ["rounds", "minutes", "hours", "days"] as const;
export const SPANS = [...TIME_UNITS, "roll", "rest", "ended"] as const;

export interface Span {
  readonly for: (typeof SPANS)[number];
  /** How many of a unit of time: 1 if left out. */
  readonly amount?: Amount;
}

/** The rolls that an effect is limited to. Every part that is given must hold. */
export interface CountsFor {
  readonly roll?: RollKind;
  /** An attack on the sheet, by a word of its name. */
  readonly weapon?: string;
  readonly weight?: Weight;
  readonly action?: StandardAction;
  /** Any one of these, found by its words in a task's title, or ticked. */
  readonly tasks?: readonly string[];
  readonly stat?: Stat;
  /** What only a person can tell, such as "in darkness". The player ticks it. */
  readonly circumstance?: string;
}

/** What the holder chooses goes into `countsFor.weapon`, `countsFor.tasks` or `stat`. Until then the effect does nothing. */
export interface Choice {
  readonly of: "weapon" | "task" | "stat";
  readonly made: "once" | "daily" | "use";
}

interface Parts {
  /** What cards call it. Its source's name if left out. */
  readonly label?: string;
  /** `always` if left out. */
  readonly when?: Trigger;
  readonly countsFor?: CountsFor;
  /** If left out: the target for what comes with a hit, and otherwise its holder. */
  readonly on?: Recipient;
  /** If left out, it is over with the roll or the action that it came with. */
  readonly lasts?: Span;
  readonly choice?: Choice;
}

interface Measured<Kind extends string> extends Parts {
  readonly kind: Kind;
  readonly amount: Amount;
}

/** Every effect but a condition, which may hold several of these. */
export type PlainEffect =
  /** 1 is trained, 2 specialized, 0 practised and −1 an inability. */
  | (Measured<"skill"> & { readonly amount: number })
  | Measured<"ease">
  | Measured<"asset">
  | Measured<"bonus">
  | Measured<"free-effort">
  | (Measured<"damage"> & { readonly ignoresArmor?: boolean })
  /** Its `amount` is its damage. */
  | (Measured<"attack"> & {
      readonly stat: Stat;
      readonly range: Range;
      readonly harms?: DamageKind;
      readonly area?: boolean;
      readonly minimum?: number;
      readonly ignoresArmor?: boolean;
    })
  /** With `harms`, only against that damage. `speedCost` is added to that of worn armor, so a negative one lightens it. */
  | (Measured<"armor"> & { readonly harms?: DamageKind; readonly speedCost?: number })
  /** `stat` is left out only while a `choice` of it is still to be made. */
  | (Measured<"pool"> & { readonly stat?: Stat })
  | (Measured<"edge"> & { readonly stat?: Stat })
  /** Points on each recovery roll, or with `rolls` more of them a day. */
  | (Measured<"recovery"> & { readonly rolls?: boolean })
  | (Measured<"heal"> & { readonly stat?: Stat; readonly eachRound?: boolean })
  | (Measured<"harm"> & { readonly harms?: DamageKind; readonly eachRound?: boolean; readonly ignoresArmor?: boolean })
  | Measured<"action">
  /** Its `amount` is its level, which gives the figures that are left out. */
  | (Measured<"companion"> & { readonly health?: number; readonly damage?: number; readonly armor?: number })
  /** What only the GM can rule. Without a `question`, she is shown its source's text. */
  | (Parts & { readonly kind: "ask"; readonly question?: string });

/** One of the rules' conditions, or a `named` state, which its `label` names and which has `effects` of its own. */
export interface ConditionEffect extends Parts {
  readonly kind: "condition";
  readonly name: ConditionKind | "named";
  readonly effects?: readonly PlainEffect[];
  /** What a guard is against, or what help is with. */
  readonly note?: string;
  readonly helper?: { readonly id: string; readonly name: string; readonly skill: SkillLevel } | null;
}

/** What an ability, an item, a weapon, a creature, a condition or a ruling does. A positive amount favours its holder. */
export type Effect = PlainEffect | ConditionEffect;
export type EffectOf<Kind extends Effect["kind"]> = Extract<Effect, { readonly kind: Kind }>;

export const EFFECT_KINDS = [
  "skill",
  "ease",
  "asset",
  "bonus",
  "free-effort",
  "damage",
  "attack",
  "armor",
  "pool",
  "edge",
  "recovery",
  "heal",
  "harm",
  "condition",
  "action",
  "companion",
  "ask",
] as const satisfies readonly Effect["kind"][];

export function triggerOf({ when = "always" }: Effect): Trigger {
  return when;
}

export function recipientOf({ on, when }: Effect): Recipient {
  return on ?? (when === "hit" ? "target" : "holder");
}

/** Whether it leaves a choice that has not been made, and so does nothing yet. */
export function awaitsChoice(effect: Effect): boolean {
  switch (effect.choice?.of) {
    case undefined:
      return false;
    case "weapon":
      return effect.countsFor?.weapon === undefined;
    case "task":
      return effect.countsFor?.tasks === undefined;
    case "stat":
      return !("stat" in effect) && effect.countsFor?.stat === undefined;
  }
}

/** The effect with its choice made, or null if that is no answer to it. One that leaves no choice is unchanged. */
export function withChoice(effect: Effect, chosen: string): Effect | null {
  const limited = (part: CountsFor): Effect => ({ ...effect, countsFor: { ...effect.countsFor, ...part } });
  switch (effect.choice?.of) {
    case undefined:
      return effect;
    case "weapon":
      return limited({ weapon: chosen });
    case "task":
      return limited({ tasks: [chosen] });
    case "stat": {
      const stat = STATS.find((each) => each === chosen);
      if (!stat) return null;
      const { kind } = effect;
      return kind === "pool" || kind === "edge" || kind === "heal" || kind === "attack"
        ? { ...effect, stat }
        : limited({ stat });
    }
  }
}
