import { COMMANDS, type Command, type CommandName } from "../contract/commands.ts";
import type { Refusal } from "../contract/refusals.ts";
import type { Preview } from "../contract/views.ts";
import { advance } from "./absence/advance.ts";
import type { Entry } from "./entry.ts";
import { HANDLERS } from "./handlers.ts";
import { find, type GameState } from "./state.ts";
import { touchesClosedScene } from "./story/closing.ts";
import { type Cited, type Handler, type Result, refused, Turn, type World } from "./turn.ts";
import { viewEntry } from "./view/entry.ts";
import { viewerOf } from "./view/viewer.ts";

export interface Context extends World {
  readonly memberId: string;
  /** The stored entry that the command's `entryId` names, if there is one. */
  readonly record: Entry | null;
  readonly cited?: Cited;
}

/** The state after a member's command and the events that lead there, or why not. It changes nothing itself. */
export function decide(state: GameState, command: Command, context: Context): Result | Refusal {
  const { name, body } = command;
  const actor = viewerOf(state, context.memberId);
  if (actor.member.gone) return { code: "not-found" };
  if (COMMANDS[name].role === "gm" && !actor.gm) return { code: "forbidden" };
  if (touchesClosedScene(state, actor, command, context.record)) return { code: "scene-closed" };
  const turn = new Turn(state, context, context.memberId, context.record, context.cited);
  const answer = (HANDLERS[name] as Handler<CommandName>)(turn, actor, body);
  if (refused(answer)) return answer;
  advance(turn, context.memberId);
  return turn.finish(answer);
}

/** What a correction would do. It draws none of the game's dice, or the GM could look until she liked one. */
export function preview(state: GameState, command: Command, context: Context): Preview | Refusal {
  let drawsDie = false;
  const dice = (sides: number): number => {
    drawsDie = true;
    return Math.ceil(sides / 2);
  };
  const result = decide(state, command, { ...context, dice });
  if (refused(result)) return result;

  const written = result.added.find(({ id }) => id === result.id);
  const card = written?.kind === "correction" && drawsDie ? { ...written, outcome: null } : written;
  return {
    card: card ? viewEntry(card, viewerOf(state, context.memberId)) : null,
    drawsDie,
    withdraws: Object.values(state.decisions)
      .filter(({ id }) => !find(result.state.decisions, id))
      .map(({ kind }) => kind),
  };
}
