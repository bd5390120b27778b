import type { EntryOf, Shift } from "../contract/entries.ts";
import type { Circumstance, Commitment, LastingModifier, TermsView } from "../contract/task.ts";
import type { Assessment, Modifier, Resolution, TaskInput, TrackState } from "../rules/index.ts";

// A timeline's entries as they are stored: whole, secrets included. Only view/ turns one into something to send.

export interface Terms extends TermsView {
  readonly difficulty: number;
}

/** A lasting modifier, and where it was put on: on a character, only those who saw that can see it. */
export interface HeldModifier extends LastingModifier {
  readonly place: Place;
}

/** Something that an action really did, recorded so that it can be reversed. */
export type Delta =
  | { readonly kind: "shift"; readonly characterId: string; readonly what: Shift["what"]; readonly amount: number }
  | {
      readonly kind: "modifier-added" | "modifier-spent";
      readonly holderId: string;
      readonly modifier: HeldModifier;
    };

interface Ledger {
  readonly applied: readonly Delta[];
}

/** What every entry has. */
export type Stamp = Pick<EntryOf<"post">, "id" | "sceneId" | "at" | "authorId" | "audience">;
export type Place = Pick<Stamp, "sceneId" | "audience">;

export type Post = EntryOf<"post">;

export interface OfferCard extends EntryOf<"offer"> {
  readonly terms: Terms;
  /** What a returned proposal had attached. */
  readonly commitment: Commitment | null;
}

export interface ProposalCard extends EntryOf<"proposal"> {
  readonly commitment: Commitment;
}

/** A task before its die: all that the resolver needs, so that it can be resolved again. */
export interface TaskBasis extends Stamp, Ledger {
  readonly kind: "task";
  readonly voided: boolean;
  readonly characterId: string;
  readonly terms: Terms;
  /** The resolver's input as committed. Its difficulty and modifiers give way to `terms`, `claims` and `standing`. */
  readonly input: TaskInput;
  readonly claims: readonly Modifier[];
  readonly struck: readonly number[];
  readonly standing: readonly Modifier[];
  /** intrusion.routine: circumstances that the forced roll ignores, and that a retry meets again. */
  readonly setAside: readonly Circumstance[];
  readonly dice: readonly number[];
  /** One for each die after the first. */
  readonly rerolls: readonly { readonly characterId: string; readonly returned: boolean }[];
  /** The cost charged so far, and whether it left the Pool at 0. */
  readonly paid: number;
  readonly emptied: boolean;
  readonly track: TrackState | null;
  /** What the die has already earned, so that resolving it again does not earn it twice. */
  readonly earned: readonly ("effect" | "free-intrusion")[];
  readonly effectText: string;
  readonly cause: EntryOf<"task">["cause"];
  readonly byDefault: boolean;
  readonly reopened: boolean;
  readonly rerated: boolean;
  readonly retried: boolean;
}

export interface TaskCard extends TaskBasis {
  readonly result: Resolution;
  /** The working without the GM's secret modifiers. */
  readonly working: Assessment;
}

interface AbilityCard extends EntryOf<"ability">, Ledger {}

export interface IntrusionCard extends Omit<EntryOf<"intrusion">, "forcesRoll">, Ledger {
  readonly text: string;
  /** The routine task that accepting it reopens, and the difficulty to roll against if that had none. */
  readonly reopens: { readonly entryId: string; readonly difficulty: number | null } | null;
  readonly giftedTo: string | null;
}

export interface XpCard extends EntryOf<"xp">, Ledger {}

export interface CorrectionCard extends EntryOf<"correction"> {
  /** What the corrected task kept from the players at the time. */
  readonly hides: { readonly outcome: boolean; readonly difficulty: boolean };
}

export type Card =
  | OfferCard
  | ProposalCard
  | TaskCard
  | AbilityCard
  | IntrusionCard
  | XpCard
  | CorrectionCard
  | EntryOf<"roll" | "modifier" | "review" | "edit">;

export type Entry = Post | Card;
export type Stored<Kind extends Entry["kind"]> = Extract<Entry, { kind: Kind }>;
