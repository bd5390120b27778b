import type { Sheet } from "../../contract/characters/sheet.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Shift } from "../../contract/corrections/cards.ts";
import type { Document } from "../../contract/story/document.ts";
import { find, get } from "./by-id.ts";
import type { Card, Entry, Place, Stamp, Stored } from "./cards.ts";
import type { Cited } from "./cited.ts";
import type { Delta, Step } from "./deltas.ts";
import { evolveInBulk, type TableEvent } from "./events.ts";
import type { Features } from "./feature.ts";
import { holding } from "./holding.ts";
import { type Character, type Decision, type GameState, type HeldEffect, placeNow } from "./state.ts";
import type { Viewer } from "./viewer.ts";

/** Rolls one die with that many sides. */
export type Dice = (sides: number) => number;

/** All that the table takes from outside. */
export interface World {
  readonly now: number;
  readonly dice: Dice;
  /** In a rehearsal, what the d20 of every roll shows. Amounts still draw `dice`. */
  readonly natural?: number;
  readonly newId: () => string;
  /** The cards since those that `revisable` names, in order. */
  readonly history?: readonly Card[];
}

/** A moment of the history: a step of a card. */
interface Past {
  readonly cardId: string;
  readonly step: number;
}

/** The new text of a part of the codex, which no event holds. It is null if the part is deleted. */
export interface PartText {
  readonly partId: string;
  readonly document: Document | null;
}

export interface Result {
  /** Of what the command made, if anything. */
  readonly id: string | null;
  readonly state: GameState;
  readonly events: readonly TableEvent[];
  readonly added: readonly Entry[];
  readonly changed: readonly Entry[];
  readonly deleted: readonly Entry[];
  /** Posts that have lost a reader, as they were before. */
  readonly narrowed?: readonly Entry[];
  /** Where old posts have appeared, or have gained a reader. */
  readonly backfilled?: readonly Place[];
  /** Cards that have changed, as they were before. */
  readonly earlier?: readonly Entry[];
  readonly texts?: readonly PartText[];
}

export function refused<Value>(value: Value | Refusal): value is Refusal {
  return typeof value === "object" && value !== null && "code" in value;
}

/** A refusal of one part of a command, with its field named from the top. */
export function within(path: string, refusal: Refusal): Refusal {
  return { ...refusal, field: refusal.field ? `${path}.${refusal.field}` : path };
}

/**
 * One command being decided. It collects events and entries, and each read sees the changes so far. A refusal discards
 * them all, so a handler may refuse at any point before it draws a die.
 */
export class Transaction {
  readonly features: Features;
  readonly world: World;
  readonly cited: Cited;
  /** All that this transaction has done to characters and NPCs, and what their ranges kept it from doing. */
  readonly journal: Delta[] = [];
  readonly missed: Pick<Shift, "characterId" | "what" | "amount">[] = [];
  /** The same for goods, time and growth: what a reversal would have done, had it still been possible. */
  readonly unmet: Delta[] = [];
  /** The state that the transaction began with. */
  readonly opening: GameState;
  /** The decisions that this transaction has opened, and the ids of those that arose from another player's default. */
  readonly asked: Decision[] = [];
  readonly unforeseen = new Set<string>();
  readonly #evolve = evolveInBulk();
  readonly history: readonly Card[];
  /** Steps taken out of the past, and steps put into it, that their holders do not show yet. */
  readonly cancelled: { readonly cardId: string; readonly step: Step }[] = [];
  readonly unplayed = new Set<Step>();
  /** The holders whose steps have been played again. */
  readonly replayed = new Set<string>();
  /** The running effects that a correction has taken out of the history, and the ongoing ones that it has put in. */
  readonly unmade = new Set<string>();
  readonly overdue: { readonly holderId: string; readonly held: HeldEffect; readonly rounds: number }[] = [];
  /** Characters as they were when their Pools were last brought within their maximums. */
  readonly lowered = new Map<string, Character>();
  readonly texts: PartText[] = [];
  #past: Past | null = null;
  #steps: number;
  readonly #stored: ReadonlyMap<string, Card>;
  #by: Stamp["by"] = null;
  readonly #authorId: string | null;
  readonly #record: Entry | null;
  #state: GameState;
  readonly #events: TableEvent[] = [];
  #written = new Map<string, Entry>();
  readonly #stamped = new Set<string>();
  readonly #deleted: Entry[] = [];
  readonly #narrowed: Entry[] = [];
  readonly #backfilled: Place[] = [];

  constructor(
    features: Features,
    state: GameState,
    world: World,
    authorId: string | null,
    record: Entry | null,
    cited?: Cited,
  ) {
    this.features = features;
    this.world = world;
    this.cited = cited ?? { entries: [], pictureIds: [] };
    this.opening = state;
    this.history = world.history ?? [];
    this.#stored = new Map(this.history.map((card) => [card.id, card]));
    this.#steps = state.steps;
    this.#state = state;
    this.#authorId = authorId;
    this.#record = record;
  }

  /** Its collections change in place, so read it afresh after an event. Only `opening` and single parts may be kept. */
  get state(): GameState {
    return this.#state;
  }

  sheet(characterId: string): Sheet {
    return get(this.#state.characters, characterId).sheet;
  }

  emit(event: TableEvent): void {
    this.#events.push(event);
    this.#state = this.#evolve(this.#state, event);
  }

  did(delta: Delta): Delta[] {
    this.journal.push(delta);
    return [delta];
  }

  /** Whether the actor may act for a character. The GM may for any, and what she writes then says so. */
  actAs(actor: Viewer, characterId: string): boolean {
    if (actor.owns(characterId)) return true;
    if (actor.gm) this.#by = "gm";
    return actor.gm;
  }

  /** Does something in the name of an order, a default or the GM, or with null in nobody's. */
  as<Value>(by: Stamp["by"], work: () => Value): Value {
    const outer = this.#by;
    this.#by = by;
    const value = work();
    this.#by = outer;
    return value;
  }

  /** No person is choosing what is being done. */
  get unchosen(): boolean {
    return this.#by === "order" || this.#by === "default";
  }

  get past(): Past | null {
    return this.#past;
  }

  /** Does something as of a moment of the history, or with null as of now. */
  inPast<Value>(past: Past | null, work: () => Value): Value {
    const outer = this.#past;
    this.#past = past;
    const value = work();
    this.#past = outer;
    return value;
  }

  nextStep(): number {
    return this.#past?.step ?? ++this.#steps;
  }

  /** The current version of every card that this transaction can read, oldest first. */
  cards(): Card[] {
    const older = [...Object.keys(this.#state.open), ...(this.#record ? [this.#record.id] : [])];
    return this.#cards([
      ...older.filter((id) => !this.#stored.has(id)),
      ...this.#stored.keys(),
      ...this.#written.keys(),
    ]);
  }

  /** The cards written after this one. There are none if it is not in `history`. */
  cardsAfter(id: string): Card[] {
    const ids = [...this.#stored.keys(), ...this.#stamped];
    return ids.includes(id) ? this.#cards(ids.slice(ids.indexOf(id) + 1)) : [];
  }

  #cards(ids: readonly string[]): Card[] {
    return [...new Set(ids)]
      .map((id) => this.entry(id))
      .filter((entry) => entry !== undefined && entry.kind !== "post");
  }

  /** The common fields of a new entry. */
  stamp(place: Place): Stamp {
    const id = this.world.newId();
    this.#stamped.add(id);
    return { id, ...placeNow(this.#state, place), at: this.world.now, authorId: this.#authorId, by: this.#by };
  }

  /** Writes a new card. */
  add<Kind extends Card["kind"]>(
    place: Place,
    fields: { readonly kind: Kind } & Omit<Stored<Kind>, keyof Stamp | "voided">,
  ): Stored<Kind> {
    return this.write({ voided: false, ...this.stamp(place), ...fields } as Stored<Kind>);
  }

  write<Written extends Entry>(entry: Written): Written {
    this.#written.set(entry.id, entry);
    return entry;
  }

  /** Puts a new entry before all that this transaction has written. */
  writeFirst(entry: Entry): void {
    this.#written = new Map([[entry.id, entry], ...this.#written]);
  }

  narrow(before: Entry, after: Entry): void {
    this.#narrowed.push(before);
    this.write(after);
  }

  backfill({ sceneId, audience, handOvers }: Place): void {
    this.#backfilled.push({ sceneId, audience, ...(handOvers && { handOvers }) });
  }

  delete(entry: Entry): void {
    this.#deleted.push(entry);
  }

  /** An entry as it now stands, if this transaction wrote it, a decision holds it or the command was handed it. */
  entry(id: string): Entry | undefined {
    const record = this.#record?.id === id ? this.#record : undefined;
    // The state has only an excerpt of a post, which must never be written back.
    const held = record?.kind === "post" ? record : find(this.#state.open, id);
    return this.#written.get(id) ?? held ?? record ?? this.#stored.get(id);
  }

  written(id: string): Entry | undefined {
    return this.#written.get(id);
  }

  /** As `entry`, for a card that is known to be at hand. */
  card<Kind extends Entry["kind"]>(id: string, kind: Kind): Stored<Kind> {
    const entry = this.entry(id);
    if (entry?.kind !== kind) throw new Error(`No ${kind} card ${id} is at hand`);
    return entry as Stored<Kind>;
  }

  /** The new entries so far. */
  added(): Entry[] {
    return [...this.#written.values()].filter(({ id }) => this.#stamped.has(id));
  }

  finish(id: string | null): Result {
    const written = [...this.#written.values()];
    if (this.#steps !== this.#state.steps) this.emit({ type: "steps-taken", steps: this.#steps });
    for (const event of holding(this.#state, written, this.#record)) this.emit(event);
    return {
      id,
      state: this.#state,
      events: this.#events,
      added: this.added(),
      changed: written.filter((entry) => !this.#stamped.has(entry.id)),
      deleted: this.#deleted,
      narrowed: this.#narrowed,
      texts: this.texts,
      backfilled: this.#backfilled,
      earlier: written.flatMap(({ id, kind }) =>
        kind === "post"
          ? []
          : (find(this.opening.open, id) ?? (this.#record?.id === id ? this.#record : (this.#stored.get(id) ?? []))),
      ),
    };
  }
}
