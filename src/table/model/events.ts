import type { CharacterType } from "../../contract/characters/growth.ts";
import type { Sheet } from "../../contract/characters/sheet.ts";
import type { Member } from "../../contract/members/member.ts";
import type { Settings } from "../../contract/members/settings.ts";
import type { Card } from "./cards.ts";
import {
  type Backlog,
  type ById,
  type Character,
  type Collection,
  type Combatant,
  type Decision,
  type Fight,
  find,
  type GameState,
  get,
  type Npc,
  type Scene,
} from "./state.ts";

/** Events record outcomes, never intentions, so replaying them needs no rule and a rule's fix changes no history. */
export type TableEvent =
  | { readonly type: "settings-changed"; readonly settings: Settings }
  | { readonly type: "types-changed"; readonly types: readonly CharacterType[] }
  | { readonly type: "pause-changed"; readonly pausedAt: number | null }
  | { readonly type: "member-saved"; readonly member: Member }
  | { readonly type: "clock-set"; readonly clock: number }
  | { readonly type: "steps-taken"; readonly steps: number }
  | { readonly type: "fight-started"; readonly fight: Fight }
  | { readonly type: "fight-changed"; readonly id: string; readonly changes: Partial<Omit<Fight, "id" | "combatants">> }
  | { readonly type: "fight-ended"; readonly id: string }
  | { readonly type: "combatant-saved"; readonly combatant: Combatant }
  | { readonly type: "combatant-removed"; readonly id: string; readonly sceneId: string }
  | { readonly type: "scene-saved"; readonly scene: Scene }
  | { readonly type: "character-created"; readonly character: Character }
  | {
      readonly type: "character-changed";
      readonly id: string;
      readonly changes: Partial<Omit<Character, "id" | "sheet">>;
    }
  | { readonly type: "sheet-changed"; readonly id: string; readonly changes: Partial<Sheet> }
  | { readonly type: "character-removed"; readonly id: string }
  | { readonly type: "npc-created"; readonly npc: Npc }
  | { readonly type: "npc-changed"; readonly id: string; readonly changes: Partial<Omit<Npc, "id">> }
  | { readonly type: "npc-removed"; readonly id: string }
  | { readonly type: "decision-saved"; readonly decision: Decision }
  | { readonly type: "decision-closed"; readonly id: string }
  | { readonly type: "backlog-changed"; readonly backlog: Backlog | null }
  | { readonly type: "card-written"; readonly card: Card; readonly open: boolean }
  | { readonly type: "card-released"; readonly id: string };

export type Evolve = (state: GameState, event: TableEvent) => GameState;

/** How a collection gains and loses an item. */
interface Edits {
  put<Item extends { readonly id: string }>(items: ById<Item>, item: Item): ById<Item>;
  drop<Item>(items: ById<Item>, id: string): ById<Item>;
}

const COPYING = editing((items) => ({ ...items }));

export const evolve: Evolve = (state, event) => apply(state, event, COPYING);

/**
 * For a long run of events, where copying every NPC or open decision for each would take quadratic time. A collection is copied
 * once and then changed in place, so of the states that it returns only the last may be kept.
 */
export function evolveInBulk(): Evolve {
  const copies = new WeakSet<object>();
  const edits = editing((items) => {
    const copy = copies.has(items) ? items : { ...items };
    copies.add(copy);
    return copy;
  });
  return (state, event) => apply(state, event, edits);
}

function apply(state: GameState, event: TableEvent, { put, drop }: Edits): GameState {
  switch (event.type) {
    case "settings-changed":
      return { ...state, settings: event.settings };
    case "types-changed":
      return { ...state, types: event.types };
    case "pause-changed":
      return { ...state, pausedAt: event.pausedAt };
    case "clock-set":
      return { ...state, clock: event.clock };
    case "steps-taken":
      return { ...state, steps: event.steps };
    case "fight-started":
      return { ...state, fights: put(state.fights, event.fight) };
    case "fight-changed":
      return { ...state, fights: change(state.fights, event.id, event.changes) };
    case "fight-ended":
      return { ...state, fights: drop(state.fights, event.id) };
    case "combatant-saved": {
      const { id, sceneId } = event.combatant;
      const before = get(state.fights, sceneId).combatants;
      const joins = !find(before, id);
      const after = put(before, event.combatant);
      return { ...state, fights: change(state.fights, sceneId, { combatants: joins ? inOrder(state, after) : after }) };
    }
    case "combatant-removed": {
      const combatants = drop(get(state.fights, event.sceneId).combatants, event.id);
      return { ...state, fights: change(state.fights, event.sceneId, { combatants }) };
    }
    case "member-saved":
      return { ...state, members: put(state.members, event.member) };
    case "scene-saved":
      return { ...state, scenes: put(state.scenes, event.scene) };
    case "character-created":
      return { ...state, characters: put(state.characters, event.character) };
    case "character-changed":
      return { ...state, characters: change(state.characters, event.id, event.changes) };
    case "sheet-changed": {
      const sheet = { ...get(state.characters, event.id).sheet, ...event.changes };
      return { ...state, characters: change(state.characters, event.id, { sheet }) };
    }
    case "character-removed":
      return { ...state, characters: drop(state.characters, event.id) };
    case "npc-created":
      return { ...state, npcs: put(state.npcs, event.npc) };
    case "npc-changed":
      return { ...state, npcs: put(state.npcs, { ...get(state.npcs, event.id), ...event.changes }) };
    case "npc-removed":
      return { ...state, npcs: drop(state.npcs, event.id) };
    case "decision-saved":
      return { ...state, decisions: put(state.decisions, event.decision) };
    case "decision-closed":
      return { ...state, decisions: drop(state.decisions, event.id) };
    case "backlog-changed": {
      const { backlog: _replaced, ...rest } = state;
      return event.backlog ? { ...rest, backlog: event.backlog } : rest;
    }
    case "card-written":
      return { ...state, open: event.open ? put(state.open, event.card) : drop(state.open, event.card.id) };
    case "card-released":
      return { ...state, open: drop(state.open, event.id) };
  }
}

/** So that who acts first, and whom an order attacks, does not depend on who joined first. */
function inOrder({ characters, npcs }: GameState, combatants: ById<Combatant>): ById<Combatant> {
  const ids = [...Object.keys(characters), ...Object.keys(npcs)].filter((id) => find(combatants, id));
  return Object.fromEntries(ids.map((id) => [id, get(combatants, id)]));
}

function editing(writable: <Item>(items: ById<Item>) => Record<string, Item>): Edits {
  return {
    // Not by assignment, which would take the id `__proto__` for the prototype.
    put: (items, item) =>
      Object.defineProperty(writable(items), item.id, {
        value: item,
        enumerable: true,
        writable: true,
        configurable: true,
      }),
    drop(items, id) {
      if (!Object.hasOwn(items, id)) return items;
      const rest = writable(items);
      delete rest[id];
      return rest;
    },
  };
}

function change<Item>(items: ById<Item>, id: string, changes: NoInfer<Partial<Item>>): ById<Item> {
  return { ...items, [id]: { ...get(items, id), ...changes } };
}

/** The parts that some events add, change or remove. */
export function touchedBy(events: readonly TableEvent[]): Record<Collection, string[]> {
  const touched: Record<Collection, string[]> = {
    members: [],
    scenes: [],
    characters: [],
    npcs: [],
    fights: [],
    decisions: [],
    open: [],
  };
  for (const [name, id] of events.map(partOf).filter((part) => part !== null)) touched[name].push(id);
  return touched;
}

function partOf(event: TableEvent): [Collection, string] | null {
  switch (event.type) {
    case "settings-changed":
    case "types-changed":
    case "pause-changed":
    case "clock-set":
    case "steps-taken":
    case "backlog-changed":
      return null;
    case "fight-started":
      return ["fights", event.fight.id];
    case "fight-changed":
    case "fight-ended":
      return ["fights", event.id];
    case "combatant-saved":
      return ["fights", event.combatant.sceneId];
    case "combatant-removed":
      return ["fights", event.sceneId];
    case "member-saved":
      return ["members", event.member.id];
    case "scene-saved":
      return ["scenes", event.scene.id];
    case "character-created":
      return ["characters", event.character.id];
    case "character-changed":
    case "sheet-changed":
    case "character-removed":
      return ["characters", event.id];
    case "npc-created":
      return ["npcs", event.npc.id];
    case "npc-changed":
    case "npc-removed":
      return ["npcs", event.id];
    case "decision-saved":
      return ["decisions", event.decision.id];
    case "decision-closed":
      return ["decisions", event.id];
    case "card-written":
      return ["open", event.card.id];
    case "card-released":
      return ["open", event.id];
  }
}
