import type { EntryOf } from "../contract/game/entries.ts";
import type { Commitment, Team, TermsView } from "../contract/rolls/task.ts";
import type { Blow } from "../referee/rolls/harm.ts";
import type { FightCard } from "./fight/cards.ts";
import type { InventoryCard, UseCard } from "./items/cards.ts";
import type { Ledger } from "./ledger/delta.ts";
import type { TaskCard } from "./task/card.ts";

// A timeline's entries as they are stored: whole, secrets included. Only view/ turns one into something to send.

export interface Terms extends TermsView {
  readonly difficulty: number;
}

/** Where something is told, and to whom. Nobody outside `audience` reads it, but for the GM. */
export interface Place extends Pick<EntryOf<"post">, "sceneId" | "audience"> {
  /** The `handOverId` that each character of the audience had at the time, if any had one. */
  readonly handOvers?: Readonly<Record<string, string>>;
}

/** What every entry has. */
export type Stamp = Place & Pick<EntryOf<"post">, "id" | "at" | "authorId" | "by">;

export type Post = EntryOf<"post">;

export interface OfferCard extends EntryOf<"offer">, Ledger {
  readonly terms: Terms;
  /** What a returned proposal had attached. */
  readonly commitment: Commitment | null;
}

export interface ProposalCard extends EntryOf<"proposal">, Ledger {
  readonly commitment: Commitment;
  readonly together: Team | null;
}

export interface AbilityCard extends EntryOf<"ability">, Ledger {}

export interface IntrusionCard extends Omit<EntryOf<"intrusion">, "forcesRoll" | "moreDamage">, Ledger {
  readonly text: string;
  /** The routine task that accepting it reopens, and the difficulty to roll against if that had none. */
  readonly reopens: { readonly entryId: string; readonly difficulty: number | null } | null;
  /** defence.one: the damage that accepting it adds to a hit. */
  readonly worsens: { readonly attacker: EntryOf<"hit">["attacker"]; readonly blow: Blow } | null;
  readonly giftedTo: string | null;
}

export interface XpCard extends EntryOf<"xp">, Ledger {}

interface EditCard extends EntryOf<"edit">, Ledger {
  /** The fields whose changes are the GM's to see. */
  readonly secret: readonly string[];
}

export interface CorrectionCard extends EntryOf<"correction"> {
  /** What is `elsewhere` came about where not all of its readers could see. */
  readonly health: (EntryOf<"correction">["health"][number] & {
    readonly revealed: boolean;
    readonly elsewhere: boolean;
  })[];
  readonly conditions: (EntryOf<"correction">["conditions"][number] & { readonly elsewhere: boolean })[];
}

export type Card =
  | OfferCard
  | ProposalCard
  | TaskCard
  | AbilityCard
  | IntrusionCard
  | XpCard
  | CorrectionCard
  | EditCard
  | FightCard
  | InventoryCard
  | UseCard
  | (EntryOf<"journey" | "advance" | "benefit"> & Ledger)
  | EntryOf<"roll" | "modifier" | "review" | "project">;

export type Entry = Post | Card;
export type Stored<Kind extends Entry["kind"]> = Extract<Entry, { kind: Kind }>;
