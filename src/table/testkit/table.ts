import { expect } from "vitest";
import type { Sheet } from "../../contract/characters/sheet.ts";
import { compiled } from "../../contract/common/compiled.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import {
  COMMANDS,
  type Command,
  type CommandInput,
  type CommandName,
  type Previewable,
} from "../../contract/game/commands.ts";
import { type EntryKind, type EntryOf, EntryView } from "../../contract/game/entries.ts";
import { type DecisionKind, GameView } from "../../contract/game/views.ts";
import { Settings } from "../../contract/members/settings.ts";
import { same } from "../../referee/text/same.ts";
import {
  admit,
  canSee,
  cardsFrom,
  decide,
  type Entry,
  evolve,
  expire,
  type GameState,
  newGame,
  preview,
  type Result,
  revisable,
  viewEntry,
  viewerOf,
  viewGame,
} from "../index.ts";

export const HOUR = 3_600_000;

/** A table with a GM called "gm", scripted dice and a clock, that stores its entries as the server does. */
export class TestTable {
  state: GameState;
  now = 1_000 * HOUR;
  readonly entries = new Map<string, Entry>();
  /** Drawn from the front. Drawing from an empty script fails the test, unless `anyDie` is set. */
  readonly script: number[] = [];
  anyDie: ((sides: number) => number) | null = null;
  drawn = 0;
  #ids = 0;

  constructor(settings: Partial<Settings> = {}) {
    this.state = newGame({
      id: "game",
      logId: "log",
      settings: Settings.parse({ name: "Test", ...settings }),
      clock: 0,
      gm: { id: "gm", name: "GM" },
    });
  }

  /** For a table that is given a state whose ids came from another. */
  skipIds(count: number) {
    this.#ids += count;
  }

  join(memberId: string) {
    this.#commit(admit(this.state, { id: memberId, name: memberId }));
  }

  seat(memberId: string, character: Sheet) {
    if (!this.state.members[memberId]) this.join(memberId);
    const id = this.do(memberId, "create-character", { sheet: character });
    this.do("gm", "review-character", { decisionId: this.decision("gm", "sheet-review"), verdict: "approved" });
    return id;
  }

  dice(...faces: number[]) {
    this.script.push(...faces);
    return this;
  }

  /** Sends a command that may be refused; a refusal must have drawn no die. */
  try<Name extends CommandName>(memberId: string, name: Name, input: CommandInput<Name>): Result | Refusal {
    const drawn = this.drawn;
    const result = decide(this.state, ...this.#request(memberId, name, input));
    if ("code" in result) expect(this.drawn, `${name} drew a die and was then refused`).toBe(drawn);
    else this.#commit(result);
    return result;
  }

  /** Sends a command that must succeed and use up the scripted dice, and gives the id of what it made. */
  do<Name extends CommandName>(memberId: string, name: Name, input: CommandInput<Name>): string {
    const result = this.try(memberId, name, input);
    if ("code" in result) throw new Error(`${name} was refused: ${JSON.stringify(result)}`);
    if (this.script.length > 0) throw new Error(`${name} left dice undrawn: ${this.script}`);
    return result.id ?? "";
  }

  preview<Name extends Previewable>(name: Name, input: CommandInput<Name>) {
    const result = preview(this.state, ...this.#request("gm", name, input));
    if ("code" in result) throw new Error(`The preview was refused: ${result.code}`);
    return result;
  }

  wait(hours: number) {
    this.now += hours * HOUR;
    const result = expire(this.state, { ...this.#world(), history: this.#history(null, null) });
    this.#commit(result);
    return result;
  }

  view(memberId: string) {
    return compiled(GameView).parse(viewGame(this.state, viewerOf(this.state, memberId)));
  }

  timeline(memberId: string) {
    const viewer = viewerOf(this.state, memberId);
    return [...this.entries.values()]
      .filter((entry) => canSee(this.state, viewer, entry))
      .map((entry) => compiled(EntryView).parse(viewEntry(entry, viewer)));
  }

  /** As a member sees it: the card with that id, or the latest of its kind. */
  card<Kind extends EntryKind>(memberId: string, kind: Kind, id?: string) {
    const card = this.timeline(memberId).findLast(
      (entry) => entry.kind === kind && (id === undefined || entry.id === id),
    );
    if (!card) throw new Error(`${memberId} sees no ${kind}`);
    return card as EntryOf<Kind>;
  }

  owed(memberId: string) {
    return this.view(memberId)
      .decisions.filter(({ mine }) => mine)
      .map(({ kind }) => kind);
  }

  /** The id of the member's latest open decision of a kind. */
  decision(memberId: string, kind: DecisionKind) {
    const decision = this.view(memberId).decisions.findLast((open) => open.mine && open.kind === kind);
    if (!decision) throw new Error(`${memberId} owes no ${kind}`);
    return decision.id;
  }

  sheet(characterId: string) {
    const character = this.state.characters[characterId];
    if (!character) throw new Error(`No character ${characterId}`);
    return character.sheet;
  }

  #world() {
    const dice = (sides: number) => {
      const face = this.script.shift() ?? this.anyDie?.(sides);
      if (face === undefined) throw new Error("A die was drawn that the test did not script");
      this.drawn += 1;
      return face;
    };
    return { now: this.now, dice, newId: () => `id-${++this.#ids}` };
  }

  #request<Name extends CommandName>(memberId: string, name: Name, input: CommandInput<Name>) {
    const body = COMMANDS[name].body.parse(input);
    const record = ("entryId" in body && this.entries.get(body.entryId)) || null;
    const command = { name, body } as Command;
    return [command, { ...this.#world(), memberId, record, history: this.#history(command, record) }] as const;
  }

  #history(command: Command | null, record: Entry | null) {
    const ids = revisable(this.state, command, record);
    return ids.length === 0 ? [] : cardsFrom([...this.entries.values()], ids);
  }

  /** Goes through JSON and `evolve`, so that every test also shows that the log alone gives the same state. */
  #commit(result: Result) {
    const stored: Result = JSON.parse(JSON.stringify(result));
    this.state = stored.events.reduce(evolve, this.state);
    // Comparing is quick, and `expect` says what is wrong.
    if (!same(this.state, stored.state)) expect(this.state).toEqual(stored.state);
    for (const entry of [...stored.added, ...stored.changed]) this.entries.set(entry.id, entry);
    for (const { id } of stored.deleted) this.entries.delete(id);
  }
}
