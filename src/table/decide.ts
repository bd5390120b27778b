import type { Refusal } from "../contract/common/refusals.ts";
import { COMMANDS, type Command, type CommandName } from "../contract/game/commands.ts";
import { advance } from "./absence/advance.ts";
import { FEATURES, HANDLERS } from "./features.ts";
import type { Entry } from "./model/cards.ts";
import type { Handler } from "./model/feature.ts";
import type { GameState } from "./model/state.ts";
import { type Cited, type Result, refused, Transaction, type World } from "./model/transaction.ts";
import { viewerOf } from "./model/viewer.ts";
import { touchesClosedScene } from "./story/scenes.ts";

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
  const tx = new Transaction(FEATURES, state, context, context.memberId, context.record, context.cited);
  const answer = (HANDLERS[name] as Handler<CommandName>)(tx, actor, body);
  if (refused(answer)) return answer;
  advance(tx, context.memberId);
  return tx.finish(answer);
}

/** Makes a change that no member asked for into a transaction of its own. */
export function unattended<Rest extends readonly unknown[]>(
  work: (tx: Transaction, ...rest: Rest) => void,
): (state: GameState, world: World, ...rest: Rest) => Result {
  return (state, world, ...rest) => {
    const tx = new Transaction(FEATURES, state, world, null, null);
    work(tx, ...rest);
    return tx.finish(null);
  };
}
