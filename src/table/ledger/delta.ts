import type { Condition, LastingModifier } from "../../contract/effects/effect.ts";
import type { EntryOf } from "../../contract/game/entries.ts";
import type { Place } from "../entry.ts";
import type { Character, Npc } from "../state.ts";
import type { GoodsDelta } from "./goods.ts";
import type { GrowthDelta } from "./growth.ts";
import type { ProjectDelta } from "./projects.ts";
import type { Step } from "./steps.ts";
import type { TimeDelta, TimePassed } from "./time.ts";

/** A lasting modifier, and where it was put on: on a character, only those who saw that can see it. */
export interface HeldModifier extends LastingModifier {
  readonly place: Place;
}

export interface HeldCondition extends Condition {
  readonly place: Place;
}

/** What is noted down whole, and so can be put back only while nothing else has changed it. */
export interface Notes {
  readonly fighter: Character["fighter"];
  readonly foe: Npc["foe"];
  readonly drift: Character["drift"];
  readonly aidedOn: Character["aidedOn"];
  readonly rested: Character["rested"];
  readonly recoveries: number;
}

/** team.draw: whom an attack is on, and how it came to be. */
export type Aim = Pick<EntryOf<"strike">, "characterId" | "drawnFromId" | "contested">;

/** Something that an action did, recorded so that it can be reversed or, if it is a step, played again. */
export type Delta =
  | Step
  | TimeDelta
  | TimePassed
  | GoodsDelta
  | GrowthDelta
  | ProjectDelta
  | { readonly kind: "shift"; readonly characterId: string; readonly what: "xp" | "money"; readonly amount: number }
  | { readonly kind: "understood"; readonly characterId: string; readonly deviceId: string }
  | { readonly kind: "modifier-added" | "modifier-spent"; readonly holderId: string; readonly modifier: HeldModifier }
  | {
      readonly kind: "condition-added" | "condition-ended";
      readonly holderId: string;
      readonly condition: HeldCondition;
      readonly windowId: string | null;
    }
  | {
      readonly kind: "condition-counted";
      readonly holderId: string;
      readonly conditionId: string;
      readonly by: number;
      readonly windowId: string | null;
    }
  | { readonly kind: "retargeted"; readonly strikeId: string; readonly from: Aim; readonly to: Aim }
  | { readonly kind: "action-given" | "action-spent"; readonly characterId: string; readonly windowId: string }
  | {
      readonly kind: "noted";
      readonly holderId: string;
      readonly field: keyof Notes;
      readonly from: Notes[keyof Notes];
      readonly to: Notes[keyof Notes];
    };

export interface Ledger {
  readonly applied: readonly Delta[];
  /** The card that it would not be there without. */
  readonly sourceId?: string | null;
  /** The corrected card with which it was voided, and with which it can come back. */
  readonly droppedWith?: string | null;
}
