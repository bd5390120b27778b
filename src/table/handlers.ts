import type { CommandName } from "../contract/game/commands.ts";
import { pauseGame, settleDecision } from "./absence/deadlines.ts";
import { markAbsent, setOrders } from "./absence/orders.ts";
import { answerBenefit, buyStep, offerBenefit } from "./characters/advancement.ts";
import { createCharacter, removeCharacter, resubmitCharacter, reviewCharacter } from "./characters/approval.ts";
import { editCharacter, setGmNotes, setPortrait } from "./characters/edit.ts";
import { setCharacterTypes } from "./characters/guided.ts";
import { rerateTask } from "./corrections/rerate.ts";
import { voidAction } from "./corrections/void.ts";
import { createNpc, editNpc, removeNpc } from "./creatures/npcs.ts";
import { afflictHolder, liftCondition } from "./effects/conditions.ts";
import { placeModifier, removeModifier } from "./effects/modifiers.ts";
import { manoeuvre } from "./fights/manoeuvres.ts";
import { answerAttackEffect, attack, chase, defend, intercept, rollInitiative } from "./fights/rolls.ts";
import { addFoes, endFight, npcAct, npcTurn, startFight } from "./fights/rounds.ts";
import { dealHarm, grant, ruleLethal, setDistance } from "./fights/rulings.ts";
import { fireWait } from "./fights/wait.ts";
import { closeWindow, extendWindow } from "./fights/window.ts";
import { answerIntrusion, intrude, intrudeOnTask, useFreeIntrusion } from "./intrusions/commands.ts";
import { awardXp, giveXp } from "./intrusions/xp.ts";
import { editItem } from "./items/edit.ts";
import { handOver } from "./items/hand-over.ts";
import { addItems, removeItem } from "./items/stock.ts";
import { revealItem, useItem } from "./items/use.ts";
import { handCharacter } from "./members/arrive.ts";
import { handChair, leaveGame, removeMember } from "./members/leave.ts";
import type { Handler } from "./model/transaction.ts";
import { examinePatient, firstAid } from "./recovery/first-aid.ts";
import { recover, spendRecovery } from "./recovery/recover.ts";
import { rollDice } from "./story/free-roll.ts";
import { deletePost, editPost, narrated, pinPost, removeRecipient, writePost } from "./story/posts.ts";
import { createScene, editScene, setSceneStatus, swapScenes } from "./story/scenes.ts";
import { useAbility } from "./tasks/ability.ts";
import { describeEffect, ruleRetry, unsealTask } from "./tasks/aftermath.ts";
import { attemptTask, retryTask } from "./tasks/attempt.ts";
import { offerTask, passTask, takeTask } from "./tasks/offer.ts";
import { dropProposal, proposeTask, rateProposal } from "./tasks/proposal.ts";
import { answerAlly, answerReroll } from "./tasks/reroll.ts";
import { declineJoin, help, releaseHold } from "./teamwork/help.ts";
import { drawAttack, interposeFor } from "./teamwork/protect.ts";
import { approveProject, dropProject, proposeProject, setUpProject } from "./workshop/projects.ts";
import { workProject } from "./workshop/work.ts";
import { setAdrift, setGravity } from "./world/gravity.ts";
import { passTime, setClock, travel } from "./world/time.ts";

export const HANDLERS: { readonly [Name in CommandName]: Handler<Name> } = {
  "change-settings": (tx, _actor, { settings }) => {
    tx.emit({ type: "settings-changed", settings });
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
