import type { CommandName } from "../contract/game/commands.ts";
import { closeWindow, pauseGame, settleDecision } from "./absence/deadlines.ts";
import { markAbsent, setOrders } from "./absence/orders.ts";
import { answerBenefit, buyStep, offerBenefit } from "./character/advancement.ts";
import { createCharacter, removeCharacter, resubmitCharacter, reviewCharacter } from "./character/approval.ts";
import { editCharacter, setGmNotes } from "./character/edit.ts";
import { setCharacterTypes } from "./character/guided.ts";
import { placeModifier, removeModifier } from "./character/modifiers.ts";
import { createNpc, editNpc, removeNpc } from "./character/npc.ts";
import { setPortrait } from "./character/portrait.ts";
import { rerateTask } from "./correction/rerate.ts";
import { voidAction } from "./correction/void.ts";
import { dealHarm, ruleLethal } from "./fight/hazards.ts";
import { manoeuvre } from "./fight/manoeuvres.ts";
import { answerAttackEffect, attack, chase, defend, intercept, rollInitiative } from "./fight/rolls.ts";
import { addFoes, endFight, npcAct, npcTurn, startFight } from "./fight/rounds.ts";
import { afflictHolder, grant, liftCondition, setDistance } from "./fight/rulings.ts";
import { fireWait } from "./fight/wait.ts";
import { extendWindow } from "./fight/window.ts";
import { answerIntrusion, intrude, intrudeOnTask, useFreeIntrusion } from "./intrusion/commands.ts";
import { awardXp, giveXp } from "./intrusion/xp.ts";
import { editItem } from "./items/edit.ts";
import { handOver } from "./items/hand-over.ts";
import { addItems, removeItem } from "./items/stock.ts";
import { revealItem, useItem } from "./items/use.ts";
import { handCharacter } from "./members/arrive.ts";
import { handChair, leaveGame, removeMember } from "./members/leave.ts";
import { examinePatient, firstAid } from "./recovery/first-aid.ts";
import { recover, spendRecovery } from "./recovery/recover.ts";
import { setSceneStatus } from "./story/closing.ts";
import { rollDice } from "./story/free-roll.ts";
import { narrated } from "./story/narration.ts";
import { deletePost, editPost, pinPost, removeRecipient, writePost } from "./story/posts.ts";
import { createScene, editScene, swapScenes } from "./story/scenes.ts";
import { passTime, setClock } from "./story/time.ts";
import { useAbility } from "./task/ability.ts";
import { describeEffect, ruleRetry, unsealTask } from "./task/aftermath.ts";
import { attemptTask, retryTask } from "./task/attempt.ts";
import { offerTask, passTask, takeTask } from "./task/offer.ts";
import { dropProposal, proposeTask, rateProposal } from "./task/proposal.ts";
import { answerAlly, answerReroll } from "./task/reroll.ts";
import { drawAttack } from "./teamwork/draw.ts";
import { declineJoin, help, releaseHold } from "./teamwork/help.ts";
import { interposeFor } from "./teamwork/interpose.ts";
import type { Handler } from "./turn.ts";
import { approveProject, dropProject, proposeProject, setUpProject } from "./workshop/projects.ts";
import { workProject } from "./workshop/work.ts";
import { setAdrift, setGravity } from "./world/gravity.ts";
import { travel } from "./world/travel.ts";

export const HANDLERS: { readonly [Name in CommandName]: Handler<Name> } = {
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
  "remove-recipient": removeRecipient,
  "set-portrait": setPortrait,
  "offer-task": offerTask,
  "take-task": narrated<"take-task">(takeTask),
  "pass-task": passTask,
  "attempt-task": narrated<"attempt-task">(attemptTask),
  "propose-task": narrated<"propose-task">(proposeTask),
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
  "set-gravity": setGravity,
  "set-adrift": setAdrift,
  travel,
  "set-clock": setClock,
  "pass-time": passTime,
  "start-fight": startFight,
  "add-foes": addFoes,
  "npc-turn": npcTurn,
  "npc-act": npcAct,
  "close-window": closeWindow,
  "extend-window": extendWindow,
  "end-fight": endFight,
  "set-distance": setDistance,
  grant,
  afflict: afflictHolder,
  "lift-condition": liftCondition,
  harm: dealHarm,
  "rule-lethal": ruleLethal,
  "fire-wait": fireWait,
  "roll-initiative": rollInitiative,
  attack: narrated<"attack">(attack),
  "answer-attack-effect": answerAttackEffect,
  manoeuvre,
  chase,
  defend,
  intercept,
  "draw-attack": drawAttack,
  interpose: interposeFor,
  help,
  "release-hold": releaseHold,
  "decline-join": declineJoin,
  recover,
  "spend-recovery": spendRecovery,
  "examine-patient": examinePatient,
  "first-aid": firstAid,
  "set-orders": setOrders,
  "set-scene-status": setSceneStatus,
  "swap-scenes": swapScenes,
  "remove-member": removeMember,
  "leave-game": leaveGame,
  "hand-character": handCharacter,
  "hand-chair": handChair,
  "mark-absent": markAbsent,
  "add-items": addItems,
  "remove-item": removeItem,
  "edit-item": editItem,
  "hand-over": handOver,
  "use-item": useItem,
  "reveal-item": revealItem,
  "set-gm-notes": setGmNotes,
  "set-character-types": setCharacterTypes,
  advance: buyStep,
  "offer-benefit": offerBenefit,
  "answer-benefit": answerBenefit,
  "propose-project": proposeProject,
  "set-up-project": setUpProject,
  "approve-project": approveProject,
  "drop-project": dropProject,
  "work-project": workProject,
};
