import type { Member, Settings } from "../contract/game.ts";
import type { CharacterType } from "../contract/growth.ts";
import type { Sheet } from "../contract/sheet.ts";
import type { Card } from "./entry.ts";
import {
  type ById,
  type Character,
  type Decision,
  type Fight,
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
  | { readonly type: "fight-saved"; readonly fight: Fight }
  | { readonly type: "fight-ended"; readonly id: string }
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
  | { readonly type: "card-written"; readonly card: Card; readonly open: boolean }
  | { readonly type: "card-released"; readonly id: string };

export function evolve(state: GameState, event: TableEvent): GameState {
  switch (event.type) {
    case "settings-changed":
      return { ...state, settings: event.settings };
    case "types-changed":
      return { ...state, types: event.types };
    case "pause-changed":
      return { ...state, pausedAt: event.pausedAt };
    case "clock-set":
      return { ...state, clock: event.clock };
    case "fight-saved":
      return { ...state, fights: put(state.fights, event.fight) };
    case "fight-ended":
      return { ...state, fights: drop(state.fights, event.id) };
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
      return { ...state, npcs: change(state.npcs, event.id, event.changes) };
    case "npc-removed":
      return { ...state, npcs: drop(state.npcs, event.id) };
    case "decision-saved":
      return { ...state, decisions: put(state.decisions, event.decision) };
    case "decision-closed":
      return { ...state, decisions: drop(state.decisions, event.id) };
    case "card-written":
      return { ...state, open: event.open ? put(state.open, event.card) : drop(state.open, event.card.id) };
    case "card-released":
      return { ...state, open: drop(state.open, event.id) };
  }
}

function put<Item extends { readonly id: string }>(items: ById<Item>, item: Item): ById<Item> {
  return { ...items, [item.id]: item };
}

function change<Item>(items: ById<Item>, id: string, changes: NoInfer<Partial<Item>>): ById<Item> {
  return { ...items, [id]: { ...get(items, id), ...changes } };
}

function drop<Item>(items: ById<Item>, id: string): ById<Item> {
  if (!Object.hasOwn(items, id)) return items;
  const { [id]: _dropped, ...rest } = items;
  return rest;
}
