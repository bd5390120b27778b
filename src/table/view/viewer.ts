import type { Member } from "../../contract/game.ts";
import type { Place } from "../entry.ts";
import { type Character, type Decision, find, type GameState, get, type Npc, type Sighting } from "../state.ts";

// Who may see what. Commands ask here too, so that what a member cannot see is refused as if it were not there.

export interface Viewer {
  readonly member: Member;
  readonly gm: boolean;
  /** This member's own id, and their characters'. */
  readonly readerIds: readonly string[];
  /** They read what has one of these in its stored audience. */
  readonly addresses: readonly string[];
}

export function viewerOf(state: GameState, memberId: string): Viewer {
  const member = get(state.members, memberId);
  const own = Object.values(state.characters).filter((character) => character.memberId === memberId);
  return {
    member,
    gm: member.role === "gm",
    readerIds: [memberId, ...own.map(({ id }) => id)],
    addresses: [memberId, ...own.map(({ address }) => address)],
  };
}

/** A player with no character: whatever they are shown of an entry, every reader of it is shown. */
export const ONLOOKER: Viewer = {
  member: { id: "", name: "", role: "player", absent: false, gone: false },
  gm: false,
  readerIds: [],
  addresses: [],
};

function among(viewer: Viewer, ids: "everyone" | readonly string[]): boolean {
  return ids === "everyone" || ids.some((id) => viewer.readerIds.includes(id));
}

export function canSeeScene(state: GameState, viewer: Viewer, sceneId: string): boolean {
  if (sceneId === state.logId) return true;
  const scene = find(state.scenes, sceneId);
  return scene !== undefined && (viewer.gm || (!scene.hidden && among(viewer, scene.cast)));
}

export function canSee(state: GameState, viewer: Viewer, { sceneId, audience }: Place): boolean {
  return canSeeScene(state, viewer, sceneId) && isAddressed(viewer, audience);
}

export function isAddressed(viewer: Viewer, audience: Place["audience"]): boolean {
  return viewer.gm || audience === "everyone" || audience.some((id) => viewer.addresses.includes(id));
}

export function canSeeSheet(viewer: Viewer, characterId: string): boolean {
  return viewer.gm || viewer.readerIds.includes(characterId);
}

export function canSeeCharacter(viewer: Viewer, character: Character): boolean {
  return character.status === "approved" || canSeeSheet(viewer, character.id);
}

export function lastSighting(state: GameState, viewer: Viewer, { sightings }: Npc): Sighting | undefined {
  return sightings.find(({ sceneId }) => canSeeScene(state, viewer, sceneId));
}

export function canSeeNpc(state: GameState, viewer: Viewer, npc: Npc): boolean {
  return viewer.gm || (npc.known && lastSighting(state, viewer, npc) !== undefined);
}

export function owns(viewer: Viewer, { characterIds }: Decision): boolean {
  return characterIds.length === 0 ? viewer.gm : among(viewer, characterIds);
}

export function canSeeDecision(state: GameState, viewer: Viewer, decision: Decision): boolean {
  if (owns(viewer, decision)) return true;
  // Whether the GM still means to use a natural 1 is her own business.
  return decision.kind !== "free-intrusion" && canSee(state, viewer, get(state.open, decision.entryId));
}
