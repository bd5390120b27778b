import type { Refusal } from "../../../src/contract/common/refusals.ts";
import { COMMANDS, type Command, type CommandInput, type CommandName } from "../../../src/contract/game/commands.ts";
import type { Document } from "../../../src/contract/story/document.ts";
import {
  admit,
  cardsFrom,
  decide,
  type Entry,
  expire,
  type GameState,
  moveIn,
  type Result,
  revisable,
  type World,
} from "../../../src/table/index.ts";
import type { Chance } from "./chance.ts";
import { LOOT } from "./loot.ts";

/** A command as a client sends it. */
export type Move = { [Name in CommandName]: { readonly name: Name; readonly input: CommandInput<Name> } }[CommandName];

/** One change of a game, named as the server's log names it. */
export interface Step {
  readonly cause: CommandName | "join" | "deadline" | "move-in";
  readonly memberId: string | null;
  readonly before: GameState;
  readonly result: Result;
}

const OLD_TEXT: Document = { type: "doc", content: [{ type: "paragraph", content: [{ type: "text", text: "Once" }] }] };

export const GM = "gm";

/** The present GM, since the role can be handed on. */
export function gmOf({ members }: GameState): string {
  return Object.values(members).find(({ role }) => role === "gm")?.id ?? GM;
}

/** A game in memory, which hands `decide` what the server would. */
export class Table {
  state: GameState;
  now: number;
  readonly #chance: Chance;
  readonly #entries = new Map<string, Entry>();
  readonly #original: Table | null;
  #ids: number;
  #drawn = 0;

  constructor(state: GameState, chance: Chance, original: Table | null = null) {
    this.state = state;
    this.now = original?.now ?? 0;
    this.#chance = chance;
    this.#original = original;
    this.#ids = original ? original.#ids : 0;
  }

  /** A copy on which to try something without changing the game. */
  fork(state = this.state): Table {
    return new Table(state, this.#chance, this);
  }

  entry(id: string): Entry | null {
    return this.#entries.get(id) ?? this.#original?.entry(id) ?? null;
  }

  timeline(): Entry[] {
    const inherited = (this.#original?.timeline() ?? []).map((entry) => [entry.id, entry] as const);
    return [...new Map([...inherited, ...this.#entries]).values()];
  }

  join(memberId: string, reader = false): Step {
    const claim = { memberId: null, character: null, reader };
    return this.#commit("join", memberId, admit(this.state, { id: memberId, name: memberId }, claim));
  }

  /** Old posts join a scene. A page would load them, but here they reach it as new ones do. */
  moveIn(sceneId: string): Step {
    const post = { speaker: { kind: "narrator", id: null, name: "" }, at: 0, document: OLD_TEXT } as const;
    const [gm, arrivals] = [gmOf(this.state), { sceneId, name: "", posts: [post, post], last: true }];
    const done = moveIn(this.state, this.#world(null, null), gm, arrivals);
    if ("code" in done) throw new Error(`Moving in is refused: ${done.code}`);
    return this.#commit("move-in", gm, { ...done.result, added: done.made.posts });
  }

  send(memberId: string, { name, input }: Move): Step | Refusal {
    const body = COMMANDS[name].body.parse(input);
    const record = "entryId" in body ? this.entry(body.entryId) : null;
    const drawn = this.#drawn;
    const command = { name, body } as Command;
    const entries = "entryIds" in body ? body.entryIds.flatMap((id) => this.entry(id) ?? []) : LOOT.entries;
    const result = decide(this.state, command, {
      memberId,
      record,
      cited: { ...LOOT, entries },
      ...this.#world(command, record),
    });
    if (!("code" in result)) return this.#commit(name, memberId, result);
    if (this.#drawn > drawn) throw new Error(`${name} drew a die and was then refused: ${result.code}`);
    return result;
  }

  /** Sends a command that must be accepted, and throws if it is not. */
  insist(memberId: string, move: Move): Step {
    const answer = this.send(memberId, move);
    if ("code" in answer) throw new Error(`${JSON.stringify(move)} is refused: ${JSON.stringify(answer)}`);
    return answer;
  }

  expire(): Step {
    return this.#commit("deadline", null, expire(this.state, this.#world(null, null)));
  }

  #world(command: Command | null, record: Entry | null): World {
    const ids = revisable(this.state, command, record);
    const history = ids.length === 0 ? [] : cardsFrom(this.timeline(), ids);
    const dice = (sides: number): number => {
      this.#drawn += 1;
      return this.#chance.between(1, sides);
    };
    return { now: this.now, history, dice, newId: () => `${this.state.id}-${++this.#ids}` };
  }

  #commit(cause: Step["cause"], memberId: string | null, result: Result): Step {
    const before = this.state;
    this.state = result.state;
    for (const entry of [...result.added, ...result.changed]) this.#entries.set(entry.id, entry);
    for (const { id } of result.deleted) this.#entries.delete(id);
    return { cause, memberId, before, result };
  }
}
