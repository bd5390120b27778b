import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody, CommandName } from "../../contract/game/commands.ts";
import type { EntryOf } from "../../contract/game/entries.ts";
import type { Intrusion } from "../../contract/rolls/task.ts";
import type { Vitals } from "../../rules/index.ts";
import type { Card, IntrusionCard, Place, Stamp, Stored } from "./cards.ts";
import type { VitalsStep } from "./deltas.ts";
import type { Decision } from "./state.ts";
import type { TaskCard } from "./task.ts";
import type { Transaction } from "./transaction.ts";
import type { Sight, Viewer } from "./viewer.ts";

// What the features of the game provide. The folders below them reach it only through `Transaction.features`.

/** Answers with the id of what it made, or null, or why not. */
export type Handler<Name extends CommandName> = (
  tx: Transaction,
  actor: Viewer,
  body: CommandBody<Name>,
) => string | null | Refusal;

/** What a kind of card shows besides the fields that all cards have. */
export type Face<Kind extends Card["kind"]> = Kind extends unknown
  ? Omit<EntryOf<Kind>, keyof Stamp | "voided">
  : never;

export type Words = readonly (string | null | undefined)[];

/** What the table knows about one kind of card. What the browser must also know is in referee/options/entries.ts. */
export interface CardKind<Kind extends Card["kind"]> {
  /** Names each field that the viewer may see. */
  view(card: Stored<Kind>, viewer: Sight): Face<Kind>;
  /** What people wrote on it, for searching. It is given a view, so it cannot let out a secret. */
  words(card: Face<Kind>): Words;
  /** What a correction calls it, besides naming its kind. */
  title?(card: Stored<Kind>): string;
  /** The character whose action it was, outside a fight. Effects that last a number of actions count it. */
  actorOf?(card: Stored<Kind>): string | null;
  /** Takes back a decision that hangs on it, if closing that is not enough. */
  withdraw?(tx: Transaction, card: Stored<Kind>, decision: Decision): void;
  /** Asks again for whatever it was waiting for, when a correction brings it back. */
  askAgain?(tx: Transaction, card: Stored<Kind>): void;
  /** The card as it reads once a correction has replayed one of its steps, which now leaves the character with `left`. */
  retell?(card: Stored<Kind>, step: VitalsStep, left: Vitals): Stored<Kind>;
}

export type CardKinds<Kind extends Card["kind"] = Card["kind"]> = { readonly [Each in Kind]: CardKind<Each> };
export type Handlers<Name = CommandName> = { readonly [Each in Name & CommandName]: Handler<Each> };

type Schemas = readonly { readonly shape: { readonly kind: { readonly value: string } } }[];

/** Given a feature's commands and cards from the contract, it requires a handler and a descriptor for each. */
export interface Feature<Commands, Cards extends Schemas = []> {
  readonly handlers: Handlers<keyof Commands>;
  readonly cards: CardKinds<Cards[number]["shape"]["kind"]["value"] & Card["kind"]>;
}

/** What a roll's outcome did. */
export type Followed = Partial<Pick<TaskCard, "purpose" | "consequences" | "spawned">>;

export interface Intruding {
  readonly place: Place;
  readonly characterId: string;
  readonly intrusion: Intrusion;
  /** roll.one: no XP is granted. */
  readonly free: boolean;
  /** The routine task that it reopens. */
  readonly routineId: string | null;
  readonly worsens?: IntrusionCard["worsens"];
  /** The defence whose hit it worsens. */
  readonly sourceId?: string;
}

/** The features, as table/features.ts joins them. */
export interface Features {
  readonly cards: CardKinds;
  /** Applies a settled roll's outcome. `again` says that a card which an earlier outcome led to was answered, and stands. */
  follow(tx: Transaction, card: TaskCard, again: boolean): Followed;
  offerIntrusion(tx: Transaction, intruding: Intruding): string;
}

export function kindOf(cards: CardKinds, { kind }: Pick<Card, "kind">): CardKind<Card["kind"]> {
  return cards[kind] as CardKind<Card["kind"]>;
}
