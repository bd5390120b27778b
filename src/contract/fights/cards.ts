import { z } from "zod";
import { DAMAGE_KINDS, SKILL_LEVELS, TERRAINS, TRACK } from "../../rules/index.ts";
import { eachStat } from "../characters/sheet.ts";
import { Card, Modifier, Outcome } from "../common/card.ts";
import { Id, Named, Stat } from "../common/primitives.ts";
import { Harm } from "../creatures/attack.ts";
import { Effect } from "../effects/effect.ts";
import { Affliction } from "../effects/shorthand.ts";
import { TermsView } from "../rolls/task.ts";
import { CraftPurpose } from "../workshop/cards.ts";
import { Gravity } from "../world/surroundings.ts";
import { Distance, Side } from "./fight.ts";

// The cards of fights, teamwork and recovery, as one viewer may see them.

/** What a blow did to a PC: `dealt` is `damage` + `extra` − `armor`, to no less than 0. */
export const Wound = z.object({
  damage: z.number(),
  extra: z.number(),
  armor: z.number(),
  dealt: z.number(),
  kind: z.enum(DAMAGE_KINDS),
  inflicts: Affliction.nullable(),
  /** Those that came with it, with their amounts worked out. */
  effects: z.array(Effect).exactOptional(),
  /** Where the damage track then stood, if it moved. */
  track: z.enum(TRACK).nullable(),
});
export type Wound = z.infer<typeof Wound>;

const Hit = z.object({
  npc: Named,
  outcome: Outcome,
  /** Before the foe's Armor. */
  damage: z.number(),
  /** After it; null for a player unless its health is revealed. */
  dealt: z.number().nullable(),
  /** Before modifiers; null for a player unless its level is revealed. */
  difficulty: z.number().nullable(),
  felled: z.boolean(),
});

/** What a roll is for, and what followed from it once it was settled. */
export const Purpose = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["task", "initiative", "intercept", "draw"]) }),
  CraftPurpose,
  z.object({ kind: z.literal("chase"), goal: z.enum(["catch", "escape"]) }),
  /** It was tried for `points`, of which the Pool had room for `restored`; null for onlookers, and until the die is final. */
  z.object({
    kind: z.literal("first-aid"),
    patient: Named,
    stat: Stat,
    points: z.number(),
    restored: z.number().nullable(),
  }),
  /** The weapon's name is `terms.title`, and empty if unarmed. */
  z.object({
    kind: z.literal("attack"),
    area: z.boolean(),
    /** The weapon's own, before Effort and the die. */
    damage: z.number(),
    /** gravity.low: what it has lost, already taken off `damage`. */
    lightened: z.number(),
    /** How far it carries, if gravity has changed that. */
    reach: z.object({ distance: Distance, gravity: Gravity.exclude(["normal"]) }).nullable(),
    damageEffort: z.number(),
    ignoresArmor: z.boolean().exactOptional(),
    /** The gear of which it used one. */
    ammunition: z.string().exactOptional(),
    inflicts: Affliction.nullable(),
    team: z.enum(["covering-fire", "pincer"]).nullable(),
    /** team.pincer: both attacks did damage. */
    pincered: z.boolean(),
    hits: z.array(Hit),
  }),
  /** fight.ability: against another PC, whose defence then has to match `total`. Its outcome means nothing. */
  z.object({ kind: z.literal("contest"), target: Named, total: z.number() }),
  z.object({
    kind: z.literal("defence"),
    attacker: Named,
    /** Null if there was none, or while it waits for a reroll or, being lethal, for the GM on a `hit` card. */
    wound: Wound.nullable(),
    /** defence.special: the ability's text, for its owner and the GM. */
    special: z.string().nullable(),
  }),
]);
export type Purpose = z.infer<typeof Purpose>;

/** A fight begins (round 0), an NPC turn opens a window, or the fight ends. */
const Round = Card.extend({ kind: z.literal("round"), round: z.number(), ended: z.boolean() });

/** An attack on one PC, as declared. `terms` are those of the defence, and its title is the attack's label. */
const Strike = Card.extend({
  kind: z.literal("strike"),
  attacker: Named,
  /** The alike NPCs that the attacker was one of. */
  group: Named.exactOptional(),
  characterId: Id,
  terms: TermsView,
  /** The attacker's, as they fall on the defence. */
  modifiers: z.array(Modifier),
  /** fight.ability: the attacking PC's total. */
  opposed: z.number().nullable(),
  area: z.boolean(),
  surprise: z.enum(["unaware", "hits"]).nullable(),
  /** The second defence of a double attack. */
  follows: z.boolean(),
  /** The GM's alone, since an NPC's damage gives its level away. */
  harm: Harm.nullable(),
  /** team.draw: drawing it needs a roll; who has tried; whom it was drawn from; and whether two tries cancelled out. */
  determined: z.boolean(),
  drawers: z.array(Id),
  drawnFromId: Id.nullable(),
  contested: z.boolean(),
  status: z.enum(["open", "answered", "withdrawn"]),
});

/** Harm that no defence roll met. `withheld`: it would kill, nobody chose it, and it waits for the GM. */
const HitCard = Card.extend({
  kind: z.literal("hit"),
  characterId: Id,
  attacker: Named.nullable(),
  cause: z.enum(["forgone", "surprise", "interposed", "intrusion", "defence", "hazard"]),
  /** team.interpose: whom it was meant for. */
  savedId: Id.nullable(),
  label: z.string(),
  wound: Wound,
  status: z.enum(["dealt", "withheld", "spared"]),
});

/** What an NPC does besides attacking a PC. `blocked`: all that it meant to do waits for a guard. */
const Deed = Card.extend({
  kind: z.literal("deed"),
  npcs: z.array(Named.extend({ group: Named.exactOptional() })),
  deed: z.discriminatedUnion("kind", [
    /** `side` is that of one who joins, unless it is a foe. */
    z.object({ kind: z.enum(["join", "move"]), distance: Distance, side: Side.exactOptional() }),
    z.object({ kind: z.enum(["flee", "surrender", "other"]), label: z.string() }),
    z.object({ kind: z.literal("clash"), target: Named, won: z.boolean(), felled: z.boolean() }),
    z.object({
      kind: z.literal("blocked"),
      guardId: Id,
      /** Steps on the intercept from the NPC's conditions, as declared. */
      modifiers: z.array(Modifier),
    }),
  ]),
});

const Points = eachStat(z.number());

/** What a PC does with no roll of their own. */
const Manoeuvre = Card.extend({
  kind: z.literal("manoeuvre"),
  characterId: Id,
  manoeuvre: z.discriminatedUnion("kind", [
    z.object({ kind: z.enum(["guard", "pass"]), note: z.string() }),
    z.object({ kind: z.literal("distract"), npc: Named }),
    /** On bad ground a move may cover too few `metres` to change the distance. */
    z.object({ kind: z.literal("move"), npc: Named, distance: Distance, metres: z.number() }),
    /** gravity.push: a round of drifting, or with 0 metres being left adrift; and reaching a surface again. */
    z.object({ kind: z.literal("drift"), metres: z.number(), distance: Distance.nullable() }),
    z.object({ kind: z.literal("hold-on") }),
    /** damage.first-aid: how a patient was when looked over. `aided`: they have had their first aid for the day. */
    z.object({
      kind: z.literal("examine"),
      patient: Named,
      pools: Points,
      maxPools: Points,
      track: z.enum(TRACK),
      aided: z.boolean(),
    }),
    z.object({ kind: z.literal("help"), ally: Named, task: z.string(), skill: z.enum(SKILL_LEVELS) }),
    /** `cancelled`: two tried at once, and the attack is back on its first target. */
    z.object({ kind: z.literal("draw"), attacker: Named, ally: Named, cancelled: z.boolean() }),
    /** `attack` names the weapon held ready, empty if unarmed; with null, firing it gives the PC an action. */
    z.object({
      kind: z.literal("wait"),
      trigger: z.string(),
      attack: z.string().nullable(),
      npc: Named.nullable(),
      status: z.enum(["open", "fired", "lapsed"]),
    }),
  ]),
});

/** A ruling of the GM's, in plain view. */
const Ruling = Card.extend({
  kind: z.literal("ruling"),
  ruling: z.discriminatedUnion("kind", [
    z.object({ kind: z.enum(["action", "reach", "enlist"]), character: Named }),
    z.object({ kind: z.literal("distance"), npc: Named, character: Named.nullable(), distance: Distance }),
    z.object({ kind: z.literal("ambush") }),
    z.object({ kind: z.literal("side"), npcs: z.array(Named), side: Side }),
    z.object({ kind: z.literal("afflict"), holder: Named, affliction: Affliction }),
    z.object({ kind: z.literal("surroundings"), terrain: z.enum(TERRAINS), gravity: Gravity }),
    z.object({ kind: z.literal("gravity"), character: Named, gravity: Gravity.nullable() }),
    z.object({ kind: z.literal("clock"), from: z.number(), to: z.number() }),
  ]),
});

export const FIGHT_CARDS = [Round, Strike, HitCard, Deed, Manoeuvre, Ruling] as const;
