import { z } from "zod";
import { Orders } from "../../contract/absence/orders.ts";
import { PostAhead as PostAheadView } from "../../contract/ahead/ahead.ts";
import { CharacterType } from "../../contract/characters/growth.ts";
import { Sheet } from "../../contract/characters/sheet.ts";
import { IMPORT_LIMITS, LIMITS } from "../../contract/common/limits.ts";
import { Id, Moment, Name, Named } from "../../contract/common/primitives.ts";
import { CompanionOrders } from "../../contract/companions/companion.ts";
import { NpcDetails } from "../../contract/creatures/npc.ts";
import { RunningEffect } from "../../contract/effects/effect.ts";
import {
  CombatantView,
  Distance,
  Encounter,
  Halt,
  Initiative,
  NpcAction,
  Position,
} from "../../contract/fights/fight.ts";
import { CharacterView, DecisionKind, SceneView } from "../../contract/game/views.ts";
import { Member } from "../../contract/members/member.ts";
import { Settings } from "../../contract/members/settings.ts";
import { TermsView } from "../../contract/rolls/task.ts";
import { Front, SceneDetails, SceneStatus } from "../../contract/story/scene.ts";
import { Heading } from "../../contract/world/action.ts";
import { Clock, Gravity } from "../../contract/world/surroundings.ts";
import { type ById, find } from "./by-id.ts";
import { type Entry, Place } from "./cards.ts";
import { Page } from "./codex.ts";
import { Item, Stash } from "./goods.ts";

// The state's types are inferred from these schemas. Play never runs them: they check the state of an imported game,
// so each field's bounds must allow all that play can reach.

function byId<Item extends { readonly id: string }>(item: z.ZodType<Item>): z.ZodType<ById<Item>> {
  return z.record(Id, item).refine((items) => Object.entries(items).every(([key, { id }]) => key === id));
}

const Count = z.int().min(0);
/** No list of ids is longer than that of a game's decisions. */
const Ids = z.array(Id).max(IMPORT_LIMITS.decisions).readonly();
/** Far more than play reaches, and within a 32-bit column. */
export const StepNumber = Count.max(1_000_000_000);

/** A running effect, and where it was started, which decides who can see it. */
const HeldEffect = RunningEffect.extend({
  place: Place,
  /** Another effect from the same source takes its place. */
  source: z.string().exactOptional(),
  /** The unidentified item whose secret it is. */
  secretOf: Id.exactOptional(),
}).readonly();
export type HeldEffect = z.infer<typeof HeldEffect>;

const HOLDER = {
  id: Id,
  portraitId: Id.nullable(),
  effects: z.array(HeldEffect).readonly(),
};

export const Scene = SceneDetails.extend({
  id: Id,
  status: SceneStatus,
  /** Its place among all the scenes, hidden ones too, so no view may hold it. */
  rank: z.number(),
  imported: SceneView.shape.imported,
}).readonly();
export type Scene = z.infer<typeof Scene>;

/** A task against an NPC or an item that cannot be attempted afresh, only retried. `key` names the target and the task. */
export const Failure = z.object({ entryId: Id, key: z.string(), retry: TermsView.shape.retry }).readonly();
export type Failure = z.infer<typeof Failure>;

export const Character = z
  .object({
    ...HOLDER,
    memberId: Id,
    /** If it came to its player without its old whispers: they read only those that were written under this hand-over. */
    handOverId: Id.nullable(),
    status: CharacterView.shape.status,
    sheet: Sheet,
    items: z.array(Item).readonly(),
    gmNotes: z.string(),
    orders: Orders,
    gravity: Gravity.nullable(),
    drift: z.object({ sceneId: Id, metres: z.number(), heading: Heading.nullable() }).readonly().nullable(),
    /** The day of the last first aid received, and the recovery rolls made on the day of the last one. */
    aidedOn: Count.nullable(),
    rested: z.object({ day: Count, rolls: Count, extra: Count.exactOptional() }).readonly().nullable(),
    /** Minutes spent that the clock does not show yet, and how many times the GM has cleared them. */
    pending: z.number(),
    timesCleared: Count,
    latestRoutineId: Id.nullable(),
    failures: z.array(Failure).readonly(),
  })
  .readonly();
export type Character = z.infer<typeof Character>;

/** An NPC's health when it was last seen in a scene. The log stands for every scene that all can see. */
export const Sighting = z.object({ sceneId: Id, health: Count }).readonly();
export type Sighting = z.infer<typeof Sighting>;

export const Npc = NpcDetails.extend({
  ...HOLDER,
  /** The latest first. Once it is known, a player knows it as it was in the latest that they can see, if any. */
  sightings: z.tuple([Sighting], Sighting).readonly(),
  understoodBy: Ids,
  group: Named.exactOptional(),
  /** fight.companion: its character, its standing orders, and the entry of that character's sheet that gives it. */
  companionOf: Id.nullable().exactOptional(),
  orders: CompanionOrders.nullable().exactOptional(),
  source: Name.nullable().exactOptional(),
}).readonly();
export type Npc = z.infer<typeof Npc>;
export type Companion = Npc & { readonly companionOf: string };

/** A character or an NPC in the fight of a scene. */
export const Combatant = CombatantView.extend({
  sceneId: Id,
  initiative: Initiative,
  ...Position.shape,
  /** Metres covered toward the next band of distance. */
  underway: z.object({ from: Distance, closer: z.boolean(), metres: z.number() }).readonly().nullable(),
  /** What it did counts only in the window that these name. */
  interposedIn: Id.nullable(),
  attacked: z.object({ windowId: Id, npcId: Id }).readonly().nullable(),
}).readonly();
export type Combatant = z.infer<typeof Combatant>;

export const Excused = z
  .object({ kind: z.enum(["initiative", "action"]), characterId: Id, companionId: Id.exactOptional() })
  .readonly();
export type Excused = z.infer<typeof Excused>;

export const Fight = z
  .object({
    id: Id,
    round: Count,
    deadline: Moment.nullable(),
    /** The `round` card that opened the present window. */
    windowId: Id,
    /** In the order of the game's characters and then of its NPCs. Nobody is in two fights. */
    combatants: byId(Combatant),
    /** What its combatants still owed in this window when the last foe fell. They owe it again if a foe stands. */
    excused: z.array(Excused).readonly(),
    /** The actions of the last NPC turn. One that was stunned in it keeps those of the turn before. */
    lastTurn: z.array(NpcAction).readonly().exactOptional(),
    /** When that turn was posted, moved on by every pause and outage since. Null if it was played out. */
    turnAt: Moment.nullable().exactOptional(),
    /** While it is being played out: since which round, who agreed, the window reached, and whether that is known to be safe. */
    playOut: z
      .object({ from: Count, memberIds: Ids, windowId: Id, rehearsed: z.boolean() })
      .readonly()
      .nullable()
      .exactOptional(),
  })
  .readonly();
export type Fight = z.infer<typeof Fight>;

/** Work that was too much for one transaction: the decisions whose time is up, and the fights whose windows are closing. */
export const Backlog = z.object({ decisionIds: Ids, fightIds: Ids }).readonly();
export type Backlog = z.infer<typeof Backlog>;

/** Something that the game waits for. It hangs on a card, whose scene and audience it inherits. */
export const Decision = z
  .object({
    id: Id,
    kind: DecisionKind,
    entryId: Id,
    /** Another card that answering it will need. */
    alsoHolds: Id.nullable(),
    /** Empty when it is the GM's. */
    characterIds: Ids,
    companionId: Id.exactOptional(),
    deadline: Moment.nullable(),
    /** The fight whose window waits for it. */
    fightId: Id.nullable(),
    /** The GM granted it, a correction gave it back or its player left it open, so it waits even if they are absent. */
    manual: z.boolean(),
    /** Its deadline has been put off once. */
    extended: z.literal(true).exactOptional(),
    halted: Halt.exactOptional(),
    /** The whispers in which a reply was met. It stays open, to its deadline, for those who can read none of them. */
    metIn: z.array(Place).max(IMPORT_LIMITS.decisions).readonly().exactOptional(),
    /** A scene to move on: nobody sees it while replies are owed, and it gathers the characters who were silent. */
    dormant: z.literal(true).exactOptional(),
    silentIds: Ids.exactOptional(),
  })
  .readonly();
export type Decision = z.infer<typeof Decision>;

/** `sources` says who can read the posts that it quotes, which are not at hand when it goes out by itself. */
export const PostAhead = PostAheadView.extend({
  authorId: Id,
  sources: z.array(z.object({ id: Id, place: Place })).max(LIMITS.citations),
}).readonly();
export type PostAhead = z.infer<typeof PostAhead>;

/** How many rounds a table's pace is taken from. */
export const PACE_ROUNDS = 12;

/** One game, without its timelines: plain JSON, whose size does not follow the length of the story. */
export const GameState = z.object({
  id: Id,
  logId: Id,
  settings: Settings,
  front: Front.exactOptional(),
  pausedAt: Moment.nullable(),
  /** travel.calendar */
  clock: Clock,
  /** The number of the ledger's latest step. It counts secret ones too, so no view may hold it. */
  steps: StepNumber,
  types: z.array(CharacterType).max(LIMITS.listItems).readonly(),
  /** Those on the whole table, which a character is given on being approved. */
  effects: HOLDER.effects.exactOptional(),
  members: byId(Member),
  scenes: byId(Scene),
  characters: byId(Character),
  npcs: byId(Npc),
  pages: byId(Page),
  /** By scene. */
  fights: byId(Fight),
  decisions: byId(Decision),
  /** By scene, the post to everyone whose replies the GM has yet to follow in the open. */
  leftToGm: z.record(Id, Id).readonly().exactOptional(),
  backlog: Backlog.exactOptional(),
  stash: Stash.exactOptional(),
  /** The milliseconds from one NPC turn to the next, for the latest rounds of its fights. */
  pace: z.array(z.number().min(0)).max(PACE_ROUNDS).readonly().exactOptional(),
  encounters: z.array(Encounter).max(LIMITS.encounters).readonly().exactOptional(),
  postsAhead: z.array(PostAhead).max(LIMITS.postsAhead).readonly().exactOptional(),
  open: byId(z.looseObject({ id: Id })),
});

export interface GameState extends Readonly<Omit<z.infer<typeof GameState>, "open">> {
  /** The cards that open decisions hang on, and excerpts of such posts. An import checks them as it does every entry. */
  readonly open: ById<Entry>;
}

/** The fields of a state that hold its parts, by id. */
export const COLLECTIONS = ["members", "scenes", "characters", "npcs", "pages", "fights", "decisions", "open"] as const;
export type Collection = (typeof COLLECTIONS)[number];

/** Some of a game's parts. An id may be repeated, or name nothing. */
export type Selection = { readonly [Name in Collection]?: readonly string[] };

/** A place as it is stored with what is told there now. */
export function placeNow(state: GameState, { sceneId, audience }: Place): Place {
  if (audience === "everyone") return { sceneId, audience };
  const readers = [...new Set(audience)];
  const handOvers = handOversOf(readers.flatMap((id) => find(state.characters, id) ?? []));
  return { sceneId, audience: readers, ...(Object.keys(handOvers).length > 0 && { handOvers }) };
}

export function handOversOf(characters: readonly Character[]): ById<string> {
  if (!characters.some(({ handOverId }) => handOverId)) return {};
  return Object.fromEntries(characters.flatMap(({ id, handOverId }) => (handOverId ? [[id, handOverId]] : [])));
}

/** Whatever can carry effects. */
export function holder(state: GameState, id: string): Character | Npc | undefined {
  return find(state.characters, id) ?? find(state.npcs, id);
}
