import type { Harm, NpcAction } from "../../contract/fights/fight.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import type { EntryOf } from "../../contract/game/entries.ts";
import type { Commitment } from "../../contract/rolls/task.ts";
import type { Blow } from "../../referee/rolls/harm.ts";
import type { Stat } from "../../rules/index.ts";
import type { Stamp, Terms } from "../entry.ts";
import type { Ledger } from "../ledger/delta.ts";
import type { Task } from "../task/card.ts";

// The cards of fights, teamwork and recovery as they are stored.

export interface StrikeCard extends EntryOf<"strike">, Ledger {
  readonly terms: Terms;
  readonly harm: Harm;
  readonly minimum: number;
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

export interface RecoveryCard extends EntryOf<"recovery">, Ledger {}

export type FightCard =
  | StrikeCard
  | HitCard
  | DeedCard
  | ManoeuvreCard
  | HeldCard
  | RecoveryCard
  | EntryOf<"round">
  | (EntryOf<"ruling"> & Ledger);
