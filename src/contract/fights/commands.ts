import { z } from "zod";
import { anyone, gm, Ids, inPlainView, inScene, Note, narration } from "../common/command.ts";
import { LIMITS } from "../common/limits.ts";
import { Audience, Id, Line, Name, Remark, whole } from "../common/primitives.ts";
import { Harm } from "../creatures/attack.ts";
import { Commitment, Intrusion, team } from "../rolls/task.ts";
import { Document, Speaker } from "../story/document.ts";
import { AttackOrder, Distance, Encounter, Foes, NpcAction, Opening, Side } from "./fight.ts";

const Actions = z.array(NpcAction).max(LIMITS.foes);

/** damage.armor: the circumstances of the character's `armor` effects that hold, or `melee` or `ranged`. */
const armorFor = z.array(Name).max(LIMITS.listItems).default([]);

export const FIGHT_COMMANDS = {
  "save-encounter": gm("Prepare an encounter, or with `encounterId` rewrite one", {
    encounterId: Id.nullable().default(null),
    encounter: Encounter.omit({ id: true }),
  }),
  "remove-encounter": gm("Discard a prepared encounter", { encounterId: Id }),
  "start-fight": gm("Start a fight, by default asking for initiative", {
    sceneId: Id,
    characterIds: Ids,
    foes: Foes,
    opening: Opening.default("asked"),
    /** The prepared encounter that this fight uses up. Only `foes` says who enters. */
    encounterId: Id.nullable().default(null),
  }),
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
  "end-fight": gm("End a fight; attacks still unanswered are withdrawn, and its nameless NPCs leave the game", {
    sceneId: Id,
    /** Those of them that stay. */
    keep: z.array(Id).max(LIMITS.foes).default([]),
  }),
  "set-distance": gm("Put an NPC at a distance from the party, or from one PC or companion", {
    npcId: Id,
    characterId: Id.nullable().default(null),
    distance: Distance,
  }),
  "set-side": gm("Put NPCs of a fight on another side; one that had surrendered fights again", {
    sceneId: Id,
    npcIds: z.array(Id).min(1).max(LIMITS.foes),
    side: Side,
  }),
  grant: gm("Grant an action, in turn or out of it; waive reach once; or bring a character into the fight", {
    sceneId: Id,
    characterId: Id,
    what: z.enum(["action", "reach", "enlist"]),
  }),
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
    ...inPlainView,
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
    ...inPlainView,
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
    ...inPlainView,
    npcId: Id,
    goal: z.enum(["catch", "escape"]),
    commitment: Commitment,
    team,
  }),
  defend: anyone("Defend against an attack, or with null forgo the defence", {
    decisionId: Id,
    commitment: Commitment.nullable(),
    armorFor,
  }),
  "defend-all": anyone(
    "Defend against several attacks on one character, in order, with the rerolls left open. Those that it stops short of are marked `halted`",
    {
      defences: z
        .array(z.object({ decisionId: Id, commitment: Commitment, armorFor }))
        .min(1)
        .max(LIMITS.batch),
    },
  ),
  intercept: anyone("Stop an NPC while on guard, or with null let it by", {
    decisionId: Id,
    commitment: Commitment.nullable(),
  }),
} as const;
