import type { CharacterType } from "../../contract/characters/growth.ts";
import type { Sheet } from "../../contract/characters/sheet.ts";
import type { Encounter } from "../../contract/fights/fight.ts";
import type { Lapsed, Member } from "../../contract/members/member.ts";
import type { Settings } from "../../contract/members/settings.ts";
import type { Front } from "../../contract/story/scene.ts";
import { remembered } from "../../referee/text/remembered.ts";
import { type ById, copyOf, find, get, putInPlace } from "./by-id.ts";
import type { Entry } from "./cards.ts";
import type { Page, Part as PagePart } from "./codex.ts";
import { type Stash, stashOf } from "./goods.ts";
import type {
  Backlog,
  Character,
  Collection,
  Combatant,
  Decision,
  Fight,
  GameState,
  HeldEffect,
  Npc,
  PostAhead,
  Scene,
  Selection,
} from "./state.ts";

/** Events record outcomes, never intentions, so replaying them needs no rule and a rule's fix changes no history. */
export type TableEvent =
  | { readonly type: "settings-changed"; readonly settings: Settings }
  | { readonly type: "front-changed"; readonly front: Front }
  | { readonly type: "types-changed"; readonly types: readonly CharacterType[] }
  | { readonly type: "effects-changed"; readonly effects: readonly HeldEffect[] }
  | { readonly type: "pause-changed"; readonly pausedAt: number | null }
  | { readonly type: "pace-changed"; readonly pace: readonly number[] }
  | { readonly type: "member-saved"; readonly member: Member }
  | { readonly type: "answer-lapsed"; readonly id: string; readonly lapsed: Lapsed }
  | { readonly type: "turn-missed"; readonly id: string; readonly missed: number }
  | { readonly type: "left-to-gm"; readonly posts: Readonly<Record<string, string>> }
  | { readonly type: "stash-changed"; readonly changes: Partial<Stash> }
  | { readonly type: "clock-set"; readonly clock: number }
  | { readonly type: "steps-taken"; readonly steps: number }
  | { readonly type: "encounter-saved"; readonly encounter: Encounter }
  | { readonly type: "encounter-removed"; readonly id: string }
  | { readonly type: "post-ahead-saved"; readonly post: PostAhead }
  | { readonly type: "post-ahead-removed"; readonly id: string }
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
  | { readonly type: "npc-removed" | "npc-ungrouped"; readonly id: string }
  | { readonly type: "page-saved"; readonly page: Page }
  | { readonly type: "part-changed"; readonly pageId: string; readonly part: PagePart }
  | { readonly type: "page-removed"; readonly id: string }
  | { readonly type: "decision-saved"; readonly decision: Decision }
  | { readonly type: "decision-closed"; readonly id: string }
  | { readonly type: "backlog-changed"; readonly backlog: Backlog | null }
  | { readonly type: "card-written"; readonly card: Entry; readonly open: boolean }
  | { readonly type: "card-released"; readonly id: string };

/** What an event does to the state as a whole, or to one part of it. A part whose `next` is null is removed. */
type Edit =
  | { readonly name: null; readonly next: (state: GameState) => GameState }
  | { readonly name: Collection; readonly id: string; readonly next: ((state: GameState) => object) | null };

type Part<Name extends Collection> = GameState[Name][string];

function editOf(event: TableEvent): Edit {
  switch (event.type) {
    case "settings-changed":
      return set({ settings: event.settings });
    case "front-changed":
      return set({ front: event.front });
    case "types-changed":
      return set({ types: event.types });
    case "effects-changed":
      return set({ effects: event.effects });
    case "pause-changed":
      return set({ pausedAt: event.pausedAt });
    case "pace-changed":
      return set({ pace: event.pace });
    case "left-to-gm":
      return set({ leftToGm: event.posts });
    case "stash-changed":
      return { name: null, next: (state) => ({ ...state, stash: { ...stashOf(state), ...event.changes } }) };
    case "clock-set":
      return set({ clock: event.clock });
    case "steps-taken":
      return set({ steps: event.steps });
    case "backlog-changed":
      return event.backlog
        ? set({ backlog: event.backlog })
        : { name: null, next: ({ backlog: _done, ...rest }) => rest };
    case "post-ahead-saved":
      return postsAhead((all) => saved(all, event.post));
    case "post-ahead-removed":
      return postsAhead((all) => all.filter(({ id }) => id !== event.id));
    case "encounter-saved":
      return encounters((all) => saved(all, event.encounter));
    case "encounter-removed":
      return encounters((all) => all.filter(({ id }) => id !== event.id));
    case "fight-started":
      return put("fights", event.fight);
    case "fight-changed":
      return change("fights", event.id, () => event.changes);
    case "fight-ended":
      return drop("fights", event.id);
    case "combatant-saved": {
      const { id, sceneId } = event.combatant;
      return change("fights", sceneId, (fight, state) => {
        const combatants = { ...fight.combatants, [id]: event.combatant };
        return { combatants: find(fight.combatants, id) ? combatants : inOrder(state, combatants) };
      });
    }
    case "combatant-removed":
      return change("fights", event.sceneId, ({ combatants: { [event.id]: _gone, ...combatants } }) => ({
        combatants,
      }));
    case "member-saved":
      return put("members", event.member);
    case "answer-lapsed":
      return change("members", event.id, () => ({ lapsed: event.lapsed }));
    case "turn-missed":
      return change("members", event.id, () => ({ missed: event.missed }));
    case "scene-saved":
      return put("scenes", event.scene);
    case "character-created":
      return put("characters", event.character);
    case "character-changed":
      return change("characters", event.id, () => event.changes);
    case "sheet-changed":
      return change("characters", event.id, ({ sheet }) => ({ sheet: { ...sheet, ...event.changes } }));
    case "character-removed":
      return drop("characters", event.id);
    case "npc-created":
      return put("npcs", event.npc);
    case "npc-changed":
      return change("npcs", event.id, () => event.changes);
    case "npc-ungrouped": {
      const alone = ({ group: _left, ...npc }: Npc): Npc => npc;
      return { name: "npcs", id: event.id, next: ({ npcs }) => alone(get(npcs, event.id)) };
    }
    case "npc-removed":
      return drop("npcs", event.id);
    case "page-saved":
      return put("pages", event.page);
    case "part-changed":
      return change("pages", event.pageId, ({ parts }) => ({ parts: saved(parts, event.part) }));
    case "page-removed":
      return drop("pages", event.id);
    case "decision-saved":
      return put("decisions", event.decision);
    case "decision-closed":
      return drop("decisions", event.id);
    case "card-written":
      return event.open ? put("open", event.card) : drop("open", event.card.id);
    case "card-released":
      return drop("open", event.id);
  }
}

function set(fields: Partial<Omit<GameState, Collection>>): Edit {
  return { name: null, next: (state) => ({ ...state, ...fields }) };
}

function encounters(next: (all: readonly Encounter[]) => Encounter[]): Edit {
  return { name: null, next: (state) => ({ ...state, encounters: next(state.encounters ?? []) }) };
}

function postsAhead(next: (all: readonly PostAhead[]) => PostAhead[]): Edit {
  return { name: null, next: (state) => ({ ...state, postsAhead: next(state.postsAhead ?? []) }) };
}

/** One that is there already keeps its place. */
function saved<Item extends { readonly id: string }>(all: readonly Item[], item: Item): Item[] {
  return all.some(({ id }) => id === item.id) ? all.map((each) => (each.id === item.id ? item : each)) : [...all, item];
}

function put<Name extends Collection>(name: Name, part: Part<Name>): Edit {
  return { name, id: part.id, next: () => part };
}

function change<Name extends Collection>(
  name: Name,
  id: string,
  changes: (part: Part<Name>, state: GameState) => Partial<Part<Name>>,
): Edit {
  const next = (state: GameState): object => {
    const part = get<object>(state[name], id) as Part<Name>;
    return { ...part, ...changes(part, state) };
  };
  return { name, id, next };
}

function drop(name: Collection, id: string): Edit {
  return { name, id, next: null };
}

/** So that who acts first, and whom an order attacks, does not depend on who joined first. */
function inOrder({ characters, npcs }: GameState, combatants: ById<Combatant>): ById<Combatant> {
  const ids = [...Object.keys(characters), ...Object.keys(npcs)].filter((id) => find(combatants, id));
  return Object.fromEntries(ids.map((id) => [id, get(combatants, id)]));
}

export function evolve(state: GameState, event: TableEvent): GameState {
  return evolveInBulk()(state, event);
}

/**
 * For a run of events. A collection is copied once and then changed in place, so the state that the run began with is
 * left as it was, but of those that it returns only the last may be kept.
 */
export function evolveInBulk(): typeof evolve {
  const copied = new Set<Collection>();
  return (state, event) => {
    const edit = editOf(event);
    if (edit.name === null) return edit.next(state);
    const { name, id, next } = edit;
    if (!next && !Object.hasOwn(state[name], id)) return state;
    const part = next?.(state);
    const own = copied.has(name) ? state : { ...state, [name]: copyOf<Part<Collection>>(state[name]) };
    copied.add(name);
    putInPlace<object>(own[name], id, part);
    return own;
  };
}

/** The parts that the events of a finished change add, change or remove. */
export const touchedBy = remembered((events: readonly TableEvent[]): Required<Selection> => {
  const touched: Record<Collection, string[]> = {
    members: [],
    scenes: [],
    characters: [],
    npcs: [],
    pages: [],
    fights: [],
    decisions: [],
    open: [],
  };
  for (const edit of events.map(editOf)) if (edit.name !== null) touched[edit.name].push(edit.id);
  return touched;
});
