import { z } from "zod";
import { IMPORT_LIMITS } from "../../contract/common/limits.ts";
import { Id } from "../../contract/common/primitives.ts";
import type { Harm } from "../../contract/creatures/attack.ts";
import type { Fallen } from "../../contract/effects/cards.ts";
import type { NpcAction } from "../../contract/fights/fight.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import type { EntryKind, EntryOf } from "../../contract/game/entries.ts";
import type { ItemUse } from "../../contract/items/cards.ts";
import type { Commitment, Team, TermsView } from "../../contract/rolls/task.ts";
import type { Blow } from "../../referee/rolls/harm.ts";
import type { Stat } from "../../rules/index.ts";
import type { Delta, Ledger } from "./deltas.ts";
import type { Npc } from "./state.ts";
import type { Task, TaskCard } from "./task.ts";

// A timeline's entries as they are stored: whole, secrets included. Only view/ turns one into something to send.

export interface Terms extends TermsView {
  readonly difficulty: number;
}

/** Where something is told, and to whom. Nobody outside `audience` reads it, but for the GM. */
export const Place = z
  .object({
    sceneId: Id,
    audience: z.union([z.literal("everyone"), z.array(Id).max(IMPORT_LIMITS.decisions)]),
    /** The `handOverId` that each character of the audience had at the time, if any had one. */
    handOvers: z.record(Id, Id).readonly().exactOptional(),
  })
  .readonly();
export type Place = z.infer<typeof Place>;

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

export interface IntrusionCard extends Omit<EntryOf<"intrusion">, "forcesRoll" | "moreDamage">, Ledger {
  readonly text: string;
  /** The routine task that accepting it reopens, and the difficulty to roll against if that had none. */
  readonly reopens: { readonly entryId: string; readonly difficulty: number | null } | null;
  /** defence.one: the damage that accepting it adds to a hit. */
  readonly worsens: { readonly attacker: EntryOf<"hit">["attacker"]; readonly blow: Blow } | null;
  readonly giftedTo: string | null;
}

interface EditCard extends EntryOf<"edit">, Ledger {
  /** The fields whose changes are the GM's to see. */
  readonly secret: readonly string[];
}

export interface CorrectionCard extends EntryOf<"correction"> {
  /** A line is `elsewhere` if it happened where some of this card's readers could not see it. */
  readonly health: (EntryOf<"correction">["health"][number] & {
    readonly revealed: boolean;
    readonly elsewhere: boolean;
  })[];
  readonly conditions: (EntryOf<"correction">["conditions"][number] & { readonly elsewhere: boolean })[];
}

export interface InventoryCard extends Omit<EntryOf<"inventory">, "overLimit">, Ledger {
  /** The fields whose changes are the GM's to see. */
  readonly secret: readonly string[];
  /** If someone gained a cypher: their true load, the load that their player can work out, and their limit. */
  readonly cyphers: {
    readonly characterId: string;
    readonly load: number;
    readonly knownLoad: number;
    readonly limit: number;
  } | null;
}

export interface StashCard extends Omit<EntryOf<"stash">, "overLimit">, Pick<InventoryCard, "cyphers">, Ledger {}

export interface Use extends ItemUse {
  readonly itemId: string;
}

/** `step` is the number of the ledger's step that it tells of, if any. */
export interface Fall extends Fallen {
  readonly step: number | null;
}

export interface UseCard extends EntryOf<"use">, Ledger {
  readonly use: Use;
  readonly fallen?: Fall[];
}

export interface AbilityCard extends EntryOf<"ability">, Ledger {
  readonly fallen?: Fall[];
}

export interface EffectsCard extends EntryOf<"effects">, Ledger {
  readonly fallen: Fall[];
}

interface QuestionCard extends EntryOf<"question">, Ledger {
  readonly unidentified: boolean;
}

export interface StrikeCard extends EntryOf<"strike">, Ledger {
  readonly terms: Terms;
  readonly harm: Harm;
  readonly minimum: number;
  /** damage.armor: the occasions for Armor that its defender ticked. */
  readonly ticked?: readonly string[];
  /** The voided defence that it asks for again. What hung on that hit comes back if this one hits. */
  readonly replaces?: string | null;
  /** defence.double */
  readonly next: (Pick<StrikeCard, "harm" | "modifiers"> & { readonly stat: Stat; readonly onlyOnHit: boolean }) | null;
}

/** An attack as declared, before it has a card. */
export type Strike = Omit<
  StrikeCard,
  keyof Stamp | "kind" | "voided" | "drawers" | "drawnFromId" | "contested" | "status"
>;

/** What an NPC has declared. It happens at once, or waits for a guard. */
export type Intent =
  | { readonly kind: "strike"; readonly strike: Strike }
  | ({
      readonly kind: "deed";
      readonly action: Exclude<NpcAction, { kind: "attack" }>;
      readonly won: boolean;
    } & Ledger);

export interface HitCard extends EntryOf<"hit">, Ledger {
  readonly blow: Blow;
}

export interface DeedCard extends EntryOf<"deed">, Ledger {
  /** What a `blocked` NPC means to do. */
  readonly intents: readonly Intent[];
}

export interface ManoeuvreCard extends EntryOf<"manoeuvre">, Ledger {
  /** fight.wait: the attack that is held ready. */
  readonly ready: Extract<CommandBody<"manoeuvre">["manoeuvre"], { kind: "wait" }>["ready"];
}

export interface HeldCard extends EntryOf<"held">, Ledger {
  /** team.help: the conditions of the help that came in answer to it. */
  readonly helpIds: readonly string[];
  readonly task: Task;
  readonly commitment: Commitment;
}

export interface CompanionCard extends EntryOf<"companion">, Ledger {
  /** `drawn` is its die, even if a correction has since left it with no need of one. */
  readonly roll:
    | (NonNullable<EntryOf<"companion">["roll"]> & { readonly difficulty: number; readonly drawn: number | null })
    | null;
  /** What a hit would do, and to whom. Players are told what it dealt only if that one's health was `revealed`. */
  readonly blow: {
    readonly targetId: string;
    readonly harm: Harm;
    readonly minimum: number;
    readonly armor: number;
    readonly revealed: boolean;
  } | null;
  /** The attack on it. */
  readonly strike: Strike | null;
  /** What its roll did, which a new rating replaces. */
  readonly consequences: readonly Delta[];
}

export interface RoundCard extends EntryOf<"round"> {
  /** The nameless NPCs that left the state as the fight ended, for a correction of that fight to work on. */
  readonly departed?: readonly Npc[];
}

/** The cards that store more than they show, and those that do nothing which a correction could reverse. */
type Special =
  | OfferCard
  | ProposalCard
  | TaskCard
  | IntrusionCard
  | CorrectionCard
  | EditCard
  | InventoryCard
  | StashCard
  | UseCard
  | AbilityCard
  | EffectsCard
  | QuestionCard
  | StrikeCard
  | HitCard
  | DeedCard
  | ManoeuvreCard
  | HeldCard
  | RoundCard
  | CompanionCard
  | EntryOf<"roll" | "modifier" | "review" | "project">;

/** Any other card in the contract is stored as it is shown, together with what it did. */
export type Card = Special | (EntryOf<Exclude<EntryKind, Special["kind"] | "post">> & Ledger);

export type Entry = Post | Card;
export type Stored<Kind extends Entry["kind"]> = Extract<Entry, { kind: Kind }>;
