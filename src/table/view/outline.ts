import type { GameView } from "../../contract/game/views.ts";
import { isOpen } from "../../referee/options/scenes.ts";
import { type ById, listOf, select } from "../model/by-id.ts";
import type { CardKinds } from "../model/feature.ts";
import type { Character, GameState } from "../model/state.ts";
import type { Viewer } from "../model/viewer.ts";
import { viewGame } from "./game.ts";

// A list of games shows little of each, and most of a campaign's state is what it does not show.

/** As much of a state as `viewBriefly` needs, and as says who may read an entry. It is fit for nothing else. */
export function outlineOf(state: GameState): GameState {
  const fighterIds = listOf(state.fights).flatMap(({ combatants }) => Object.keys(combatants));
  return {
    ...withoutStores(state),
    scenes: keyed(listOf(state.scenes).map(({ recap: _recap, ...scene }) => scene)),
    characters: keyed(listOf(state.characters).map(lightened)),
    npcs: keyed(select(state.npcs, [...companionIds(state), ...fighterIds])),
    pages: {},
  };
}

/**
 * A game for such a list, from its state or its outline: no NPCs but companions, the characters' public parts, and of
 * the scenes that are over only those that have something unread or undecided.
 */
export function viewBriefly(cards: CardKinds, state: GameState, viewer: Viewer, unreadIn: readonly string[]): GameView {
  const wanted = new Set([...unreadIn, ...listOf(state.decisions).map(({ entryId }) => state.open[entryId]?.sceneId)]);
  const view = viewGame(cards, withoutStores(state), viewer, {
    members: Object.keys(state.members),
    scenes: listOf(state.scenes).flatMap((scene) => (isOpen(scene) || wanted.has(scene.id) ? scene.id : [])),
    characters: Object.keys(state.characters),
    npcs: companionIds(state),
    fights: Object.keys(state.fights),
    decisions: Object.keys(state.decisions),
  });
  // A card that the viewer cannot see must not add its scene.
  const shown = new Set([...unreadIn, ...view.decisions.map(({ entry }) => entry.sceneId)]);
  return {
    ...view,
    scenes: view.scenes
      .filter((scene) => isOpen(scene) || shown.has(scene.id))
      .map(({ recap: _recap, ...scene }, order) => ({ ...scene, order })),
    characters: view.characters.map(({ extraRecoveriesLeft: _extra, ...character }) => ({ ...character, ...UNSAID })),
    // A decision may be about a companion, and is told by its name.
    npcs: view.npcs.map((npc) => ({ ...npc, secrets: null })),
  };
}

const UNSAID = {
  sheet: null,
  items: null,
  cypherLoad: null,
  recoveriesLeft: null,
  gmNotes: null,
  latestRoutineId: null,
};

function withoutStores({ stash: _stash, encounters: _planned, postsAhead: _ahead, ...state }: GameState): GameState {
  return state;
}

function companionIds({ npcs }: GameState): string[] {
  return listOf(npcs)
    .filter(({ companionOf }) => companionOf)
    .map(({ id }) => id);
}

/** It keeps the items on which it depends whether a running effect is a secret. */
function lightened({ sheet, items, ...character }: Character): Character {
  return {
    ...character,
    sheet: { ...sheet, skills: [], abilities: [], attacks: [], gear: [], notes: "" },
    items: items.filter(({ id }) => character.effects.some(({ secretOf }) => secretOf === id)),
    gmNotes: "",
    failures: [],
  };
}

function keyed<Item extends { readonly id: string }>(items: readonly Item[]): ById<Item> {
  return Object.fromEntries(items.map((item) => [item.id, item]));
}
