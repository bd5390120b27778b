import { z } from "zod";
import { DAMAGE_KINDS, DISTANCES, MAX_EFFORT, RANGES, SITUATIONS } from "../../rules/index.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, Instant, Name, optionalText, Remark, Stat, whole } from "../common/primitives.ts";
import { AttackManner } from "../creatures/attack.ts";
import { NpcDetails } from "../creatures/npc.ts";
import { Affliction } from "../effects/shorthand.ts";
import { SOURCE_KINDS } from "../rolls/task.ts";

export const Distance = z.enum(DISTANCES);
export const Side = z.enum(["party", "foes", "neutral"]);
export type Side = z.infer<typeof Side>;
const Situations = z.array(z.enum(SITUATIONS)).max(SITUATIONS.length).default([]);

/** What a PC attacks with, and whom. */
export const AttackOrder = z.object({
  weapon: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("attack"), name: Name }),
    z.object({ kind: z.literal("unarmed") }),
    /** effect.apply: an `attack` effect. `key` is a name on the sheet, or the id of an item or of a running effect. */
    z.object({
      kind: z.literal("granted"),
      from: z.enum([...SOURCE_KINDS, "running"]),
      key: Name,
      /** Which of its attacks, from 0. */
      index: whole(0, LIMITS.effects).default(0),
      /** If it leaves its stat to each use. */
      stat: Stat.optional(),
    }),
    /** fight.ability: any ability on the sheet, used on the unwilling. One with an attack of its own makes that. */
    z.object({
      kind: z.literal("ability"),
      name: Name,
      range: z.enum(RANGES),
      inflicts: Affliction.nullable().default(null),
    }),
    /** fight.ability: a cypher or an artifact, which the attack uses up as any use would. Its user says what it does, unless its effects do. */
    z.object({
      kind: z.literal("item"),
      itemId: Id,
      stat: Stat.default("intellect"),
      range: z.enum(RANGES),
      damage: whole(0, LIMITS.pool).default(0),
      harms: z.enum(DAMAGE_KINDS).default("might"),
      area: z.boolean().default(false),
      inflicts: Affliction.nullable().default(null),
    }),
  ]),
  /** NPCs or objects, several only for an area attack; or one other PC. */
  targetIds: z.array(Id).min(1).max(LIMITS.foes),
  /** In melee, unless the target is an object. */
  meleeStat: Stat.exclude(["intellect"]).default("might"),
  situations: Situations,
  /** fight.effort-damage: levels on top of the commitment's, which ease. */
  damageEffort: whole(0, MAX_EFFORT).default(0),
});
export type AttackOrder = z.infer<typeof AttackOrder>;

const NpcActor = z.object({
  npcId: Id,
  /** fight.intercept: a guarding PC who may stop it. All that this NPC does in the post then waits for them. */
  interceptorId: Id.nullable().default(null),
});

export const NpcAction = z.discriminatedUnion("kind", [
  NpcActor.extend({
    kind: z.literal("attack"),
    label: Remark,
    /** Characters or companions. Each defends separately. */
    characterIds: z.array(Id).min(1).max(LIMITS.listItems),
    /** The GM left it to be spread over the party, so it finds its targets afresh when the turn is repeated. */
    spread: z.boolean().exactOptional(),
    ...AttackManner.shape,
    situations: Situations,
    /** defence.surprise: the PC rolls with nothing in their favour, or is simply hit. */
    surprise: z.enum(["unaware", "hits"]).nullable().default(null),
  }),
  /** fight.npc: against another NPC. `winnerId` is asked for only on a tie. */
  NpcActor.extend({ kind: z.literal("clash"), targetId: Id, winnerId: Id.nullable().default(null) }),
  NpcActor.extend({ kind: z.literal("move"), distance: Distance }),
  NpcActor.extend({ kind: z.enum(["flee", "surrender", "other"]), label: Remark }),
]);
export type NpcAction = z.infer<typeof NpcAction>;

/** With no `side`, it is a foe. */
const Entrance = { distance: Distance, side: Side.exactOptional() };

/** NPCs that enter a fight: ones that exist, and groups of alike ones made on the spot and numbered. */
export const Foes = z.object({
  existing: z
    .array(z.object({ npcId: Id, ...Entrance }))
    .max(LIMITS.foes)
    .default([]),
  groups: z
    .array(z.object({ npc: NpcDetails, count: whole(1, LIMITS.foes), ...Entrance }))
    .max(LIMITS.foes)
    .default([]),
});
export type Foes = z.infer<typeof Foes>;

/** A fight that the GM has prepared. It is her secret, and its groups are made only when it starts. */
export const Encounter = z.object({ id: Id, name: Name, notes: optionalText(LIMITS.text), foes: Foes });
export type Encounter = z.infer<typeof Encounter>;

/**
 * fight.initiative: each player is `asked` to roll it; or it is `rolled` for all at once, without Effort; or in an
 * `ambush` nobody rolls, and the GM owes the first NPC turn.
 */
export const Opening = z.enum(["asked", "rolled", "ambush"]);
export type Opening = z.infer<typeof Opening>;

/** A character or an NPC in a fight. */
export const CombatantView = z.object({
  id: Id,
  side: Side,
  /** The character whose player decides for it, which for a PC is itself. Null if the GM does. */
  controllerId: Id.nullable(),
  /** fight.chase: one that has `fled` can still be caught, and one that has `escaped` takes no further part. */
  status: z.enum(["fighting", "fled", "surrendered", "escaped"]),
});
export type CombatantView = z.infer<typeof CombatantView>;

/** Why `defend-all` stopped: a Pool would not bear the next, its figures had changed, or something else is asked first. */
export const Halt = z.enum(["pool", "changed", "question"]);
export type Halt = z.infer<typeof Halt>;

/** Null until it is rolled. */
export const Initiative = z.enum(["early", "late"]).nullable();

/** How far one is from the party, and from those of it who have another distance. */
export const Position = z.object({ distance: Distance, distances: z.record(Id, Distance) });
export type Position = z.infer<typeof Position>;

const Foe = z.object({ status: CombatantView.shape.status.exclude(["escaped"]), ...Position.shape });
export type Foe = z.infer<typeof Foe>;

export const FightView = z.object({
  /** The scene's: each has at most one fight. */
  id: Id,
  /** NPC turns so far, so 0 in the opening window. */
  round: z.number(),
  /** New for each round of each fight. */
  windowId: Id,
  /** When the window closes; null once it has, and the GM is to post. */
  deadline: Instant.nullable(),
  /** False once every foe has fallen or surrendered. Nobody then owes an action, and the GM is asked to end the fight. */
  foesStand: z.boolean(),
  /** The characters among the combatants, with what each has done. */
  fighters: z.array(
    z.object({
      characterId: Id,
      initiative: Initiative,
      escaped: z.boolean(),
      /** In this window. */
      interposed: z.boolean(),
      attackedId: Id.nullable(),
    }),
  ),
  /** The NPCs on the foes' side, with where each stands. */
  foes: z.array(Foe.extend({ npcId: Id })),
  /** Each combatant that is neither a PC of the party, under its own player, nor a foe under the GM. */
  others: z.array(CombatantView.extend(Position.shape)),
  /** What the NPCs did in their last turn, from which the next starts. The GM's alone. */
  lastTurn: z.array(NpcAction).exactOptional(),
});
export type FightView = z.infer<typeof FightView>;
