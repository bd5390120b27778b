import { COMMANDS, type Command, type CommandName } from "../contract/commands.ts";
import type { Member } from "../contract/game.ts";
import type { Refusal } from "../contract/refusals.ts";
import type { Preview } from "../contract/views.ts";
import { createCharacter, removeCharacter, resubmitCharacter, reviewCharacter } from "./character/approval.ts";
import { editCharacter } from "./character/edit.ts";
import { placeModifier, removeModifier } from "./character/modifiers.ts";
import { createNpc, editNpc, removeNpc } from "./character/npc.ts";
import { rerateTask } from "./correction/rerate.ts";
import { voidAction } from "./correction/void.ts";
import { pauseGame, settleDecision } from "./deadlines.ts";
import type { Entry } from "./entry.ts";
import { evolve, type TableEvent } from "./events.ts";
import { answerIntrusion, intrude, intrudeOnTask, useFreeIntrusion } from "./intrusion/commands.ts";
import { awardXp, giveXp } from "./intrusion/xp.ts";
import { find, type GameState } from "./state.ts";
import { rollDice } from "./story/free-roll.ts";
import { deletePost, editPost, pinPost, writePost } from "./story/posts.ts";
import { createScene, editScene } from "./story/scenes.ts";
import { useAbility } from "./task/ability.ts";
import { describeEffect, ruleRetry, unsealTask } from "./task/aftermath.ts";
import { attemptTask, retryTask } from "./task/attempt.ts";
import { offerTask, passTask, takeTask } from "./task/offer.ts";
import { dropProposal, proposeTask, rateProposal } from "./task/proposal.ts";
import { answerAlly, answerReroll } from "./task/reroll.ts";
import { type Handler, type Result, refused, Turn, type World } from "./turn.ts";
import { viewEntry } from "./view/entry.ts";
import { viewerOf } from "./view/viewer.ts";

export interface Context extends World {
  readonly memberId: string;
  /** The stored entry that the command's `entryId` names, if there is one. */
  readonly record: Entry | null;
}

const HANDLERS: { readonly [Name in CommandName]: Handler<Name> } = {
  "change-settings": (turn, _actor, { settings }) => {
    turn.emit({ type: "settings-changed", settings });
    return null;
  },
  "pause-game": pauseGame,
  "settle-decision": settleDecision,
  "create-scene": createScene,
  "edit-scene": editScene,
  "create-character": createCharacter,
  "edit-character": editCharacter,
  "review-character": reviewCharacter,
  "resubmit-character": resubmitCharacter,
  "remove-character": removeCharacter,
  "create-npc": createNpc,
  "edit-npc": editNpc,
  "remove-npc": removeNpc,
  "place-modifier": placeModifier,
  "remove-modifier": removeModifier,
  "write-post": writePost,
  "edit-post": editPost,
  "delete-post": deletePost,
  "pin-post": pinPost,
  "offer-task": offerTask,
  "take-task": takeTask,
  "pass-task": passTask,
  "attempt-task": attemptTask,
  "propose-task": proposeTask,
  "rate-proposal": rateProposal,
  "drop-proposal": dropProposal,
  "retry-task": retryTask,
  "rule-retry": ruleRetry,
  "unseal-task": unsealTask,
  "answer-reroll": answerReroll,
  "answer-ally": answerAlly,
  "describe-effect": describeEffect,
  "use-ability": useAbility,
  "roll-dice": rollDice,
  intrude,
  "intrude-on-task": intrudeOnTask,
  "use-free-intrusion": useFreeIntrusion,
  "answer-intrusion": answerIntrusion,
  "give-xp": giveXp,
  "award-xp": awardXp,
  "void-action": voidAction,
  "rerate-task": rerateTask,
};

/** The state after a member's command and the events that lead there, or why not. It changes nothing itself. */
export function decide(state: GameState, { name, body }: Command, context: Context): Result | Refusal {
  const actor = viewerOf(state, context.memberId);
  if (COMMANDS[name].role === "gm" && !actor.gm) return { code: "forbidden" };
  const turn = new Turn(state, context, context.memberId, context.record);
  const answer = (HANDLERS[name] as Handler<CommandName>)(turn, actor, body);
  return refused(answer) ? answer : turn.finish(answer);
}

export function admit(state: GameState, { id, name }: Omit<Member, "role">): Result {
  const event: TableEvent = { type: "member-joined", member: { id, name, role: "player" } };
  return { id, state: evolve(state, event), events: [event], added: [], changed: [], deleted: [] };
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
