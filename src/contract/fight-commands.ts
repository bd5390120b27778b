import { z } from "zod";
import { RECOVERY_MINUTES } from "../rules/index.ts";
import { ActionId, anyone, gm, Ids, inScene, Note, narration, Speaker, team } from "./command-parts.ts";
import { Document } from "./document.ts";
import { AttackOrder, Distance, Foes, Harm, NpcAction, Orders } from "./fight.ts";
import { LIMITS } from "./limits.ts";
import { Audience, Id, Line, Name, Remark, Stat, whole } from "./primitives.ts";
import { Affliction } from "./sheet.ts";
import { Commitment, Intrusion } from "./task.ts";

const Actions = z.array(NpcAction).max(LIMITS.foes);

/** A character's action in plain view. */
const turn = { sceneId: Id, characterId: Id, decisionId: ActionId };

/** A strike is named by its open `defence` decision. */
const reaction = { decisionId: Id, characterId: Id };

export const FIGHT_COMMANDS = {
  "start-fight": gm("Start a fight and ask for initiative", { sceneId: Id, characterIds: Ids, foes: Foes }),
  "add-foes": gm("Bring NPCs into a fight, or back into it", { sceneId: Id, foes: Foes }),
  "npc-turn": gm("Post the NPCs' whole turn, which opens the next window", {
    decisionId: Id,
    post: z
      .object({ speaker: Speaker, audience: Audience.default("everyone"), document: Document, note: Note })
      .nullable()
      .default(null),
    foes: Foes.prefault({}),
    /** `new-G-N` stands for the id of member N of `foes.groups[G]`, both from 0. */
    actions: Actions.default([]),
    intrusions: z
      .array(z.object({ characterId: Id, audience: Audience.default("everyone"), intrusion: Intrusion }))
      .max(LIMITS.claims)
      .default([]),
  }),
  "npc-act": gm("Have NPCs act within the present window, or outside a fight", {
    sceneId: Id,
    actions: Actions.min(1),
  }),
  "close-window": gm(
    "Apply every default of the window now; it stays open for a decision that this puts to another player",
    { sceneId: Id, round: whole(0, 1_000_000) },
  ),
  "extend-window": gm("Put the window's deadline off", { sceneId: Id, hours: whole(1, LIMITS.windowHours) }),
  "end-fight": gm("End a fight; attacks still unanswered are withdrawn", { sceneId: Id }),
  "set-distance": gm("Put an NPC at a distance from the party, or from one PC", {
    npcId: Id,
    characterId: Id.nullable().default(null),
    distance: Distance,
  }),
  grant: gm("Grant an action, in turn or out of it; waive reach once; or bring a character into the fight", {
    sceneId: Id,
    characterId: Id,
    what: z.enum(["action", "reach", "enlist"]),
  }),
  afflict: gm("Daze or stun a character or NPC", { sceneId: Id, holderId: Id, affliction: Affliction }),
  "lift-condition": gm("End a condition", { holderId: Id, conditionId: Id }),
  harm: gm("Deal harm that allows no defence, such as a fall", {
    ...inScene,
    characterIds: Ids,
    label: Line,
    harm: Harm,
  }),
  "rule-lethal": gm("Let a withheld blow kill, or leave the character debilitated", {
    decisionId: Id,
    kill: z.boolean(),
  }),
  "fire-wait": gm("Fire a held action, or with `fire` false let it lapse", {
    decisionId: Id,
    fire: z.boolean(),
    /** Whoever set it off, if the player named no target or another. */
    npcId: Id.nullable().default(null),
  }),

  "roll-initiative": anyone("Roll initiative", { decisionId: Id, commitment: Commitment }),
  attack: anyone("Attack, in a fight or outside one", {
    ...turn,
    attack: AttackOrder,
    commitment: Commitment,
    team,
    narration,
  }),
  "answer-attack-effect": anyone("Take an attack's minor or major effect, or its extra damage", {
    decisionId: Id,
    effect: z.boolean(),
  }),
  manoeuvre: anyone("Spend a fight's action on something that needs no roll", {
    ...turn,
    manoeuvre: z.discriminatedUnion("kind", [
      z.object({ kind: z.enum(["guard", "pass"]), note: Remark }),
      z.object({ kind: z.literal("distract"), npcId: Id }),
      /** A short move: one band toward this foe and those beside it, or away. */
      z.object({ kind: z.literal("move"), npcId: Id, closer: z.boolean() }),
      z.object({
        kind: z.literal("wait"),
        trigger: Line,
        /** With null, the player chooses the action once it is fired. */
        ready: z
          .object({
            attack: AttackOrder.extend({ targetIds: z.array(Id).max(LIMITS.foes) }),
            commitment: Commitment,
            reroll: z.boolean().default(false),
          })
          .nullable()
          .default(null),
      }),
    ]),
  }),
  chase: anyone("Chase an NPC, or flee from it", {
    ...turn,
    npcId: Id,
    goal: z.enum(["catch", "escape"]),
    commitment: Commitment,
    team,
  }),
  defend: anyone("Defend against an attack, or with null forgo the defence", {
    decisionId: Id,
    commitment: Commitment.nullable(),
  }),
  intercept: anyone("Stop an NPC while on guard, or with null let it by", {
    decisionId: Id,
    commitment: Commitment.nullable(),
  }),
  "draw-attack": anyone("Draw an attack meant for an ally; the commitment counts if the foe is determined", {
    ...reaction,
    commitment: Commitment.prefault({}),
  }),
  interpose: anyone("Take an attack meant for an ally", reaction),

  help: anyone("Help an ally with the task that `task` names, or the one that they hold", {
    ...turn,
    allyId: Id,
    task: Line,
    skills: z.array(Name).max(LIMITS.claims).default([]),
  }),
  "release-hold": anyone("Stop waiting for the others and roll now", { decisionId: Id }),
  "decline-join": anyone("Tell an ally who is holding a roll not to wait", { decisionId: Id, characterId: Id }),

  recover: anyone("Make the day's next recovery roll, or trade it for a step up the damage track", {
    ...turn,
    /** The sheet's `recoveries` as the page showed it, so that a second tap does not roll the next one. */
    step: whole(0, RECOVERY_MINUTES.length - 1),
    trade: z.boolean().default(false),
  }),
  "spend-recovery": anyone("Split a recovery roll among the Pools", {
    decisionId: Id,
    split: z.record(Stat, whole(0, LIMITS.pool)),
  }),
  "examine-patient": anyone("Look a patient over before first aid; it takes no action, and the patient sees the card", {
    sceneId: Id,
    characterId: Id,
    patientId: Id,
  }),
  "first-aid": anyone("Give first aid; the points to restore are its difficulty", {
    ...turn,
    patientId: Id,
    stat: Stat,
    points: whole(1, LIMITS.difficulty),
    commitment: Commitment,
    team,
  }),

  "set-orders": anyone("Set a character's standing orders", { characterId: Id, orders: Orders }),
  "mark-absent": anyone("Mark a player as absent or back: oneself, or as GM anyone", {
    memberId: Id,
    absent: z.boolean(),
  }),
} as const;
