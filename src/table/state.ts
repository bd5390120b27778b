import type { Member, SceneDetails, Settings } from "../contract/game.ts";
import type { NpcDetails } from "../contract/npc.ts";
import type { Sheet } from "../contract/sheet.ts";
import type { CharacterView, DecisionKind } from "../contract/views.ts";
import type { Card, HeldModifier, Terms } from "./entry.ts";

export type ById<Item> = Readonly<Record<string, Item>>;

export interface Scene extends SceneDetails {
  readonly id: string;
}

/** A task against an NPC that cannot be attempted afresh, only retried. */
export interface Failure {
  readonly entryId: string;
  readonly npcId: string;
  /** Folded. */
  readonly title: string;
  readonly retry: Terms["retry"];
}

export interface Character {
  readonly id: string;
  readonly memberId: string;
  readonly status: CharacterView["status"];
  readonly sheet: Sheet;
  readonly modifiers: readonly HeldModifier[];
  readonly latestRoutineId: string | null;
  readonly failures: readonly Failure[];
}

export interface Npc extends NpcDetails {
  readonly id: string;
  readonly modifiers: readonly HeldModifier[];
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
  /** Its deadline has been put off once. */
  readonly extended?: true;
}

/** One game, without its timelines: plain JSON, whose size does not follow the length of the story. */
export interface GameState {
  readonly id: string;
  readonly logId: string;
  readonly settings: Settings;
  readonly pausedAt: number | null;
  readonly members: ById<Member>;
  readonly scenes: ById<Scene>;
  readonly characters: ById<Character>;
  readonly npcs: ById<Npc>;
  readonly decisions: ById<Decision>;
  /** The cards that open decisions hang on. */
  readonly open: ById<Card>;
}

export function newGame(game: {
  readonly id: string;
  readonly logId: string;
  readonly settings: Settings;
  readonly gm: Omit<Member, "role">;
}): GameState {
  return {
    id: game.id,
    logId: game.logId,
    settings: game.settings,
    pausedAt: null,
    members: { [game.gm.id]: { id: game.gm.id, name: game.gm.name, role: "gm" } },
    scenes: {},
    characters: {},
    npcs: {},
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
