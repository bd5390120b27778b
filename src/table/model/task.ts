import type { Named } from "../../contract/common/primitives.ts";
import type { Harm } from "../../contract/creatures/attack.ts";
import type { Purpose as PurposeView, Wound } from "../../contract/fights/cards.ts";
import type { EntryOf } from "../../contract/game/entries.ts";
import type { ItemLabel } from "../../contract/items/cards.ts";
import type { Circumstance, Intrusion, Outcomes } from "../../contract/rolls/task.ts";
import type { CraftPurpose } from "../../contract/workshop/cards.ts";
import type { Plan } from "../../referee/rolls/attempt.ts";
import type { Roll } from "../../referee/rolls/roll.ts";
import type { Assessment, Effect, Modifier, Resolution, Stat, TaskInput, TrackState } from "../../rules/index.ts";
import type { Fall, Intent, Place, Stamp, StrikeCard, Terms, Use } from "./cards.ts";
import type { Delta, Ledger } from "./deltas.ts";

/** A roll that is about to be made, or that is being held. */
export interface Task {
  readonly place: Place;
  readonly characterId: string;
  readonly roll: Roll;
  readonly cause?: TaskBasis["cause"];
  readonly armed?: Intrusion | null;
  /** The GM has said that it takes no action. */
  readonly free?: boolean;
  /** task.declare: what the Effort that was proposed would have cost, had the GM not called the task routine. */
  readonly effortReturned?: number;
  /** The sealed offer that it takes up, if others may take it too. */
  readonly offerId?: string;
  readonly outcomes?: Outcomes;
}

export interface Target {
  readonly npc: Named;
  /** In an area attack, this target's own level and modifiers. In any other, those of the task apply. */
  readonly difficulty: number;
  readonly modifiers: readonly Modifier[];
  readonly armor: number;
  readonly levelRevealed: boolean;
  readonly healthRevealed: boolean;
  readonly felled: boolean;
}

export interface AttackPurpose extends Omit<Extract<PurposeView, { kind: "attack" }>, "hits"> {
  readonly targets: readonly Target[];
  /** team.pincer: the attack that was held for this one did damage. */
  readonly partnerDamaged: boolean;
  readonly onHit?: readonly OnHit[];
  /** What those did. */
  readonly fallen?: readonly Fall[];
  /** The damage that its user gave an unidentified item, which is all that players are told of it until it hits. */
  readonly said?: number;
}

/** What one ability, item or weapon does on a hit, with its dice drawn. With no effects, the GM is asked. */
export interface OnHit {
  readonly origin: {
    readonly name: string;
    readonly characterId: string;
    readonly text: string;
    readonly unidentified?: { readonly id: string; readonly name: string };
  };
  readonly worked: readonly { readonly effect: Effect; readonly dice: readonly number[] }[];
}

/** What a roll is for, with all that its consequences need. */
export type Purpose =
  | { readonly kind: "task" | "initiative" }
  | Extract<PurposeView, { kind: "chase" | "first-aid" }>
  | AttackPurpose
  | Craft
  | {
      readonly kind: "contest";
      readonly target: Named;
      readonly stat: Stat;
      readonly harm: Harm;
      readonly minimum: number;
    }
  | {
      readonly kind: "defence";
      readonly strike: StrikeCard;
      readonly wound: Wound | null;
      readonly special: string | null;
      /** What effects add to Armor against this attack alone. */
      readonly armor?: number;
    }
  | { readonly kind: "intercept"; readonly intents: readonly Intent[] }
  | { readonly kind: "draw"; readonly strikeId: string };

/** What has been taken from one Pool so far, and whether that left it at 0. */
interface Charge {
  readonly paid: number;
  readonly emptied: boolean;
}

/** A task before its die: all that the resolver needs, so that it can be resolved again. */
export interface TaskBasis
  extends Stamp,
    Ledger,
    Pick<EntryOf<"task">, "xp" | "ticked" | "moves" | "added" | "outcomes" | "posted"> {
  readonly kind: "task";
  /** Its success has revealed the part that its outcomes name, on this card if anyone was new to it. */
  readonly revealed?: { readonly card: (EntryOf<"reveal"> & Ledger) | null };
  readonly voided: boolean;
  readonly characterId: string;
  readonly terms: Terms;
  readonly purpose: Purpose;
  readonly use: Use | null;
  /** The carried item that it tries to identify or operate, as it was known beforehand. */
  readonly subject: ItemLabel | null;
  readonly effortReturned: number;
  readonly offerId?: Task["offerId"];
  /** The window of the fight that it was made in. */
  readonly windowId: string | null;
  /** The resolver's input as committed. Its difficulty and modifiers give way to `terms`, `claims` and `standing`. */
  readonly input: TaskInput;
  readonly sides: Plan["sides"];
  /** effect.apply: the items that were used as moves, and what its moves did whatever the die. */
  readonly spent?: readonly Use[];
  readonly fallen?: readonly Fall[];
  readonly secretModifiers?: readonly Modifier[];
  readonly claims: readonly Modifier[];
  readonly struck: readonly number[];
  readonly standing: readonly Modifier[];
  readonly setAside: readonly Circumstance[];
  readonly dice: readonly number[];
  /** One for each die after the first. */
  readonly rerolls: readonly { readonly characterId: string; readonly returned: boolean }[];
  readonly charges: Readonly<Partial<Record<Stat, Charge>>>;
  readonly track: TrackState | null;
  /** What its outcome did, apart from its costs in `applied`; the cards that it gave rise to; and for which outcome. */
  readonly consequences: readonly Delta[];
  readonly spawned: readonly string[];
  readonly verdict: string | null;
  /** What the die has already earned, so that resolving it again does not earn it twice. */
  readonly earned: readonly ("effect" | "free-intrusion")[];
  readonly effectText: string;
  readonly cause: EntryOf<"task">["cause"];
  /** Its player is asked nothing about it: an order or a default made it, or it was held. */
  readonly final: boolean;
  readonly reopened: boolean;
  readonly rerated: boolean;
  readonly retried: boolean;
}

export interface TaskCard extends TaskBasis {
  readonly result: Resolution;
  /** For an attack, the result against each of its targets, before Armor. */
  readonly hits: readonly Resolution[];
  /** The working without the GM's secret modifiers. */
  readonly working: Assessment;
}

export interface Craft extends CraftPurpose {
  /** craft.xp: what is off the sheet while the die is not final; null once it is. */
  readonly setAside: number | null;
}
