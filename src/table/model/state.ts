import type { Orders } from "../../contract/absence/orders.ts";
import type { CharacterType } from "../../contract/characters/growth.ts";
import type { Sheet } from "../../contract/characters/sheet.ts";
import type { NpcDetails } from "../../contract/creatures/npc.ts";
import type { FightView, Foe } from "../../contract/fights/fight.ts";
import type { CharacterView, DecisionKind } from "../../contract/game/views.ts";
import type { ItemDetails } from "../../contract/items/item.ts";
import type { Member } from "../../contract/members/member.ts";
import type { Settings } from "../../contract/members/settings.ts";
import type { SceneDetails, SceneStatus } from "../../contract/story/scene.ts";
import type { Heading } from "../../contract/world/action.ts";
import { DEFAULT_TYPES, type Distance, dayOf, type Gravity, RECOVERY_MINUTES } from "../../rules/index.ts";
import type { Card, Place, Terms } from "./cards.ts";
import type { HeldCondition, HeldModifier } from "./deltas.ts";

export type ById<Item> = Readonly<Record<string, Item>>;

export interface Scene extends SceneDetails {
  readonly id: string;
  readonly status: SceneStatus;
  /** Its place among all the scenes, hidden ones too, so no view may hold it. */
  readonly rank: number;
}

/** A task against an NPC or an item that cannot be attempted afresh, only retried. */
export interface Failure {
  readonly entryId: string;
  /** What it was against, and what it was. */
  readonly key: string;
  readonly retry: Terms["retry"];
}

/** A character's part in the fight of a scene. What they did counts only in the window that it names. */
interface Fighter extends Pick<FightView["fighters"][number], "initiative" | "escaped"> {
  readonly sceneId: string;
  /** Metres covered toward the next band of distance. */
  readonly underway: { readonly from: Distance; readonly closer: boolean; readonly metres: number } | null;
  readonly interposedIn: string | null;
  readonly attacked: { readonly windowId: string; readonly npcId: string } | null;
}

export interface Item extends Omit<ItemDetails, "level" | "identified"> {
  readonly id: string;
  readonly level: number;
  /** action.identify: the characters who know what it is. */
  readonly understoodBy: "everyone" | readonly string[];
}

export const NO_ORDERS: Orders = {
  initiative: false,
  defend: null,
  protect: null,
  intercept: false,
  fallback: null,
  intrusions: null,
};

export interface Character {
  readonly id: string;
  readonly memberId: string;
  /** If it came to its player without its old whispers: they read only those that were written under this hand-over. */
  readonly handOverId: string | null;
  readonly status: CharacterView["status"];
  readonly sheet: Sheet;
  readonly items: readonly Item[];
  readonly gmNotes: string;
  readonly portraitId: string | null;
  readonly modifiers: readonly HeldModifier[];
  readonly conditions: readonly HeldCondition[];
  readonly orders: Orders;
  readonly fighter: Fighter | null;
  readonly gravity: Gravity | null;
  readonly drift: { readonly sceneId: string; readonly metres: number; readonly heading: Heading | null } | null;
  /** The day of the last first aid received, and the recovery rolls made on the day of the last one. */
  readonly aidedOn: number | null;
  readonly rested: { readonly day: number; readonly rolls: number } | null;
  /** Minutes spent that the clock does not show yet, and how many times the GM has cleared them. */
  readonly pending: number;
  readonly spell: number;
  readonly latestRoutineId: string | null;
  readonly failures: readonly Failure[];
}

/** An NPC's health when it was last seen in a scene. The log stands for every scene that all can see. */
export interface Sighting {
  readonly sceneId: string;
  readonly health: number;
}

export interface Npc extends NpcDetails {
  readonly id: string;
  readonly portraitId: string | null;
  /** The latest first. Once it is known, a player knows it as it was in the latest that they can see, if any. */
  readonly sightings: readonly [Sighting, ...Sighting[]];
  readonly modifiers: readonly HeldModifier[];
  readonly conditions: readonly HeldCondition[];
  readonly understoodBy: readonly string[];
  readonly foe: (Foe & { readonly sceneId: string }) | null;
}

export interface Fight extends Pick<FightView, "id" | "round" | "deadline"> {
  /** The `round` card that opened the present window. */
  readonly windowId: string;
  /** What its fighters still owed in this window when the last foe fell. They owe it again if a foe stands. */
  readonly excused?: readonly Excused[];
}

export interface Excused {
  readonly kind: "initiative" | "action";
  readonly characterId: string;
}

/** Work that was too much for one transaction, and that the next ones go on with. */
export interface Backlog {
  /** Their time is up. */
  readonly decisionIds: readonly string[];
  /** The fights whose windows are closing. */
  readonly fightIds: readonly string[];
}

/** Something that the game waits for. It hangs on a card, whose scene and audience it inherits. */
export interface Decision {
  readonly id: string;
  readonly kind: DecisionKind;
  readonly entryId: string;
  /** Another card that answering it will need. */
  readonly alsoHolds: string | null;
  /** Empty when it is the GM's. */
  readonly characterIds: readonly string[];
  readonly deadline: number | null;
  /** The fight whose window waits for it. */
  readonly fightId: string | null;
  /** The GM granted it, a correction gave it back or its player left it open, so it waits even if they are absent. */
  readonly manual: boolean;
  /** Its deadline has been put off once. */
  readonly extended?: true;
}

/** One game, without its timelines: plain JSON, whose size does not follow the length of the story. */
export interface GameState {
  readonly id: string;
  readonly logId: string;
  readonly settings: Settings;
  readonly pausedAt: number | null;
  /** travel.calendar */
  readonly clock: number;
  /** The number of the ledger's latest step. It counts secret ones too, so no view may hold it. */
  readonly steps: number;
  readonly types: readonly CharacterType[];
  readonly members: ById<Member>;
  readonly scenes: ById<Scene>;
  readonly characters: ById<Character>;
  readonly npcs: ById<Npc>;
  /** By scene. */
  readonly fights: ById<Fight>;
  readonly decisions: ById<Decision>;
  /** The cards that open decisions hang on. */
  readonly open: ById<Card>;
  readonly backlog?: Backlog;
}

export function newGame(game: {
  readonly id: string;
  readonly logId: string;
  readonly settings: Settings;
  readonly clock: number;
  readonly gm: Pick<Member, "id" | "name">;
}): GameState {
  return {
    id: game.id,
    logId: game.logId,
    settings: game.settings,
    pausedAt: null,
    clock: game.clock,
    steps: 0,
    types: Object.entries(DEFAULT_TYPES).map(([id, stats]) => ({ ...stats, id, name: "" })),
    members: { [game.gm.id]: { id: game.gm.id, name: game.gm.name, role: "gm", absent: false, gone: false } },
    scenes: {},
    characters: {},
    npcs: {},
    fights: {},
    decisions: {},
    open: {},
  };
}

/** Ids come from requests, and `constructor` is a well-formed one. */
export function find<Item>(items: ById<Item>, id: string): Item | undefined {
  return Object.hasOwn(items, id) ? items[id] : undefined;
}

/** For an id that the state itself holds. */
export function get<Item>(items: ById<Item>, id: string): Item {
  const item = find(items, id);
  if (item === undefined) throw new Error(`The state refers to ${id}, which it does not hold`);
  return item;
}

/** A place as it is stored with what is told there now. */
export function placeNow(state: GameState, { sceneId, audience }: Place): Place {
  if (audience === "everyone") return { sceneId, audience };
  const readers = [...new Set(audience)];
  const handOvers = handOversOf(readers.flatMap((id) => find(state.characters, id) ?? []));
  return { sceneId, audience: readers, ...(Object.keys(handOvers).length > 0 && { handOvers }) };
}

export function handOversOf(characters: readonly Character[]): ById<string> {
  return Object.fromEntries(characters.flatMap(({ id, handOverId }) => (handOverId ? [[id, handOverId]] : [])));
}

/** Whatever can carry modifiers and conditions. */
export function holder(state: GameState, id: string): Character | Npc | undefined {
  return find(state.characters, id) ?? find(state.npcs, id);
}

/** The fight that a character or an NPC is taking part in. */
export function fightOf(state: GameState, holderId: string): Fight | undefined {
  const fighter = find(state.characters, holderId)?.fighter;
  const sceneId = fighter ? !fighter.escaped && fighter.sceneId : find(state.npcs, holderId)?.foe?.sceneId;
  return sceneId ? find(state.fights, sceneId) : undefined;
}

/** The same, if it is this scene's. */
export function fightIn(state: GameState, holderId: string, sceneId: string): Fight | undefined {
  const fight = fightOf(state, holderId);
  return fight?.id === sceneId ? fight : undefined;
}

type With<Item, Key extends keyof Item> = Item & { readonly [Field in Key]: NonNullable<Item[Field]> };

export function fightersOf(state: GameState, sceneId: string): With<Character, "fighter">[] {
  return Object.values(state.characters).filter(
    (each): each is With<Character, "fighter"> => each.fighter?.sceneId === sceneId,
  );
}

export function foesOf(state: GameState, sceneId: string): With<Npc, "foe">[] {
  return Object.values(state.npcs).filter((each): each is With<Npc, "foe"> => each.foe?.sceneId === sceneId);
}

/** One that has fled can still be chased. A hidden one does not count, or being asked to act would give it away. */
export function foesStand(state: GameState, sceneId: string): boolean {
  return foesOf(state, sceneId).some(({ known, health, foe }) => known && health > 0 && foe.status !== "surrendered");
}

/** The scene in which a change to an NPC is told. */
export function whereabouts({ foe, sightings }: Npc): string {
  return foe?.sceneId ?? sightings[0].sceneId;
}

/** damage.recovery: four a day. */
export function recoveriesLeft(state: GameState, { rested }: Character): number {
  return RECOVERY_MINUTES.length - (rested?.day === dayOf(state.clock) ? rested.rolls : 0);
}

export function carrierOf(
  state: GameState,
  itemId: string,
): { readonly characterId: string; readonly item: Item } | undefined {
  return Object.values(state.characters)
    .flatMap(({ id, items }) => items.map((item) => ({ characterId: id, item })))
    .find(({ item }) => item.id === itemId);
}

export function understands({ understoodBy }: Pick<Item, "understoodBy">, characterId: string): boolean {
  return understoodBy === "everyone" || understoodBy.includes(characterId);
}
