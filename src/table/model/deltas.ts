import type { Sheet } from "../../contract/characters/sheet.ts";
import type { EffectAddress } from "../../contract/effects/commands.ts";
import type { EntryOf } from "../../contract/game/entries.ts";
import type { ProjectCard } from "../../contract/workshop/cards.ts";
import type { Boost } from "../../referee/effects/figures.ts";
import type { Growth } from "../../referee/sheets/growth.ts";
import type { DamageKind, Effect, PerStat, Stat, TrackState } from "../../rules/index.ts";
import type { Item } from "./goods.ts";
import type { Character, Combatant, HeldEffect, Npc } from "./state.ts";

/** The fields whose changes are recorded as whole values. One can be restored only if it has not changed since. */
export interface Notes {
  readonly combatant: Combatant | null;
  readonly drift: Character["drift"];
  readonly aidedOn: Character["aidedOn"];
  readonly rested: Character["rested"];
  readonly recoveries: number;
}

/** team.draw: whom an attack is on, and how it came to be. */
export type Aim = Pick<EntryOf<"strike">, "characterId" | "drawnFromId" | "contested">;

export type EffectDelta = {
  readonly kind: "effect";
  readonly holderId: string;
  readonly windowId: string | null;
} /** `companion` is the one that went with the effect, as it then was. */ & (
  | { readonly did: "start" | "end"; readonly held: HeldEffect; readonly companion?: Npc }
  /** `actions` and `turns` were taken off its time. */
  | { readonly did: "count"; readonly effectId: string; readonly actions: number; readonly turns?: number }
);

/** The effects of a hit, with their dice drawn, and what they come of. */
export interface Leavings {
  readonly effects: readonly Effect[];
  readonly origin: { readonly name: string; readonly spare: boolean; readonly attackerId?: string };
}

/** Something that an action did, recorded so that it can be reversed or, if it is a step, played again. */
export type Delta =
  | Step
  | TimeDelta
  | TimePassed
  | EffectDelta
  | GoodsDelta
  | StashDelta
  | GrowthDelta
  | ProjectDelta
  | Revealed
  | { readonly kind: "shift"; readonly characterId: string; readonly what: "xp" | "money"; readonly amount: number }
  /** What comes with a blow that killed, kept in case a correction leaves its victim alive. */
  | ({ readonly kind: "left-on-dead"; readonly characterId: string } & Leavings)
  /** A question was put to the GM, on a card of its own. */
  | { readonly kind: "asked"; readonly cardId: string }
  | {
      readonly kind: "chosen";
      readonly characterId: string;
      readonly at: EffectAddress;
      readonly from: Effect;
      readonly to: Effect;
    }
  | { readonly kind: "understood"; readonly characterId: string; readonly deviceId: string }
  | { readonly kind: "retargeted"; readonly strikeId: string; readonly from: Aim; readonly to: Aim }
  | { readonly kind: "action-given" | "action-spent"; readonly characterId: string; readonly windowId: string }
  | {
      readonly kind: "noted";
      readonly holderId: string;
      readonly field: keyof Notes;
      readonly from: Notes[keyof Notes];
      readonly to: Notes[keyof Notes];
    };

/** A part of the codex gained the readers of the grant with that cause. */
export interface Revealed {
  readonly kind: "revealed";
  readonly pageId: string;
  readonly partId: string;
  readonly causeId: string;
}

export interface Ledger {
  readonly applied: readonly Delta[];
  /** The card that it would not be there without. */
  readonly sourceId?: string | null;
  /** The running effect that it would not be there without. */
  readonly effectId?: string;
  /** The corrected card with which it was voided, and with which it can come back. */
  readonly droppedWith?: string | null;
}

/** An adjustment moves a number by so much, unless it puts it `to` an end of its range. It may raise the maximum. */
export interface Adjustment {
  readonly by: number;
  readonly to: number | null;
  readonly raises: number;
}

export type VitalsChange =
  /** Negative points are a refund. */
  | { readonly kind: "cost"; readonly stat: Stat; readonly points: number }
  /** cost.pool: the action is over, and each Pool that it emptied counts. If `waived`, a card of its own carries that. */
  | { readonly kind: "strain"; readonly steps: number; readonly waived?: true }
  | {
      readonly kind: "blow";
      readonly points: number;
      readonly against: DamageKind;
      readonly steps: number;
      /** It leaves debilitated one whom it would kill. */
      readonly spare: boolean;
    }
  | { readonly kind: "heal"; readonly split: Partial<PerStat> }
  /** A recovery roll, or healing, whose split nobody chose. */
  | { readonly kind: "rest"; readonly points: number }
  | { readonly kind: "trade" }
  /** With no `track`, that follows the Pools. */
  | { readonly kind: "adjust"; readonly pools: Partial<Record<Stat, Adjustment>>; readonly track: TrackState | null };

export type Moved = Partial<Record<Stat | "track", number>>;

export interface VitalsStep {
  readonly kind: "vitals";
  readonly step: number;
  readonly characterId: string;
  readonly aimed: VitalsChange;
  /** What it does in the history as it now stands. The track counts toward death. */
  readonly did: Moved;
  /** What effects then added to the maximum Pools, if anything. */
  readonly boosts?: readonly Boost[];
  /** A correction has left its character in no state to act at this point. */
  readonly unable?: true;
}

export interface HealthStep {
  readonly kind: "health";
  readonly step: number;
  readonly npcId: string;
  readonly sceneId: string;
  readonly aimed: Adjustment;
  readonly did: number;
}

export type Step = VitalsStep | HealthStep;

export type Gear = Sheet["gear"][number];

export type ItemChanges = Partial<Omit<Item, "id">>;

/** `item` is as it stood for the character named, whatever has become of it since. */
export type GoodsDelta = { readonly characterId: string } & (
  | { readonly kind: "item"; readonly item: Item; readonly amount: number }
  | {
      readonly kind: "item-handed";
      readonly item: Item;
      readonly amount: number;
      readonly toId: string;
      readonly asId: string;
    }
  | { readonly kind: "item-changed"; readonly item: Item; readonly from: ItemChanges; readonly to: ItemChanges }
  | { readonly kind: "gear"; readonly gear: Gear; readonly amount: number }
);

export type Goods =
  | { readonly kind: "item"; readonly item: Item }
  | { readonly kind: "gear"; readonly gear: Gear }
  | { readonly kind: "money" };

/** A positive amount went into the stash. */
export type StashDelta =
  | { readonly kind: "stash"; readonly goods: Goods; readonly amount: number }
  /** From a character or to them: `goods` as they left, and what they `became` on arriving. */
  | {
      readonly kind: "stashed";
      readonly characterId: string;
      readonly goods: Goods;
      readonly became: Goods;
      readonly amount: number;
    }
  /** `item` is as it was before. */
  | { readonly kind: "stash-labelled"; readonly item: Item }
  /** Positions among the finds of a loot card. */
  | { readonly kind: "loot-handed"; readonly lootId: string; readonly finds: readonly number[] };

/** `from` has the same fields as `to`. */
export interface GrowthDelta {
  readonly kind: "growth";
  readonly characterId: string;
  readonly from: Growth;
  readonly to: Growth;
}

export type ProjectDelta =
  | { readonly kind: "project-tried"; readonly projectId: string }
  /** `project` is as it was while open. */
  | { readonly kind: "project-finished" | "project-reopened"; readonly project: ProjectCard };

export interface TimeDelta {
  readonly kind: "time";
  readonly characterId: string;
  readonly minutes: number;
  readonly timesCleared: number;
}

/** A character's pending time as the clock moved on, and whether the clock moved on for them. */
export interface Spent extends Omit<TimeDelta, "kind"> {
  readonly awaited: boolean;
}

/** The clock moved on by the longest of some characters' pending times. */
interface TimePassed {
  readonly kind: "time-passed";
  readonly minutes: number;
  readonly spent: readonly Spent[];
  /** The minutes that passed, on a card from release 0.1.0, which did not record whose they were. */
  readonly anyones?: number;
}
