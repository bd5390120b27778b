import type { Refusal } from "../contract/common/refusals.ts";
import type { Entry, Place, Stored } from "./entry.ts";
import { type Character, find, type GameState, type Npc, placeNow } from "./state.ts";
import { refused, type Turn } from "./turn.ts";
import { canSee, canSeeCharacter, canSeeNpc, canSeeScene, canSeeSheet, type Viewer } from "./view/viewer.ts";

// From the ids in a command to the things they name. What the actor may not see is refused as missing.

export function visibleCharacter(
  { state }: Turn,
  actor: Viewer,
  id: string,
  field = "characterId",
): Character | Refusal {
  const character = find(state.characters, id);
  return character && canSeeCharacter(actor, character) ? character : { code: "not-found", field };
}

/** One whose sheet the actor may change. */
export function ownCharacter(turn: Turn, actor: Viewer, id: string): Character | Refusal {
  const character = visibleCharacter(turn, actor, id);
  return refused(character) || canSeeSheet(actor, id) ? character : { code: "forbidden" };
}

export function approvedCharacter(turn: Turn, actor: Viewer, id: string, field = "characterId"): Character | Refusal {
  const character = visibleCharacter(turn, actor, id, field);
  if (refused(character) || character.status === "approved") return character;
  return { code: "not-approved", field, params: { name: character.sheet.name } };
}

/** The first refusal for any of these as approved characters, and in the scene if one is given. */
export function checkCharacters(
  turn: Turn,
  actor: Viewer,
  ids: readonly string[],
  field: string,
  sceneId?: string,
): Refusal | null {
  for (const id of ids) {
    const character = approvedCharacter(turn, actor, id, field);
    if (refused(character)) return character;
    if (sceneId !== undefined && !isPresent(turn.state, id, sceneId)) return notInScene(character, field);
  }
  return null;
}

/** The same for characters in a scene that something is to be done to, which the dead are past. */
export function checkLiving(
  turn: Turn,
  actor: Viewer,
  ids: readonly string[],
  field: string,
  sceneId: string,
): Refusal | null {
  const stranger = checkCharacters(turn, actor, ids, field, sceneId);
  if (stranger) return stranger;
  const dead = ids.map((id) => turn.sheet(id)).find(({ track }) => track === "dead");
  return dead ? { code: "target-fallen", field, params: { name: dead.name } } : null;
}

/** Whether a character can act, and be acted upon, in a scene. */
export function isPresent(state: GameState, characterId: string, sceneId: string): boolean {
  const scene = find(state.scenes, sceneId);
  return scene !== undefined && !scene.hidden && (scene.cast === "everyone" || scene.cast.includes(characterId));
}

/** The other living characters who can see what is done at a place. */
export function alliesAt(state: GameState, { sceneId, audience }: Place, characterId: string): string[] {
  return Object.values(state.characters)
    .filter(({ id, status, sheet }) => id !== characterId && status === "approved" && sheet.track !== "dead")
    .filter(({ id }) => isPresent(state, id, sceneId) && (audience === "everyone" || audience.includes(id)))
    .map(({ id }) => id);
}

export function visibleNpc({ state }: Turn, actor: Viewer, id: string, field = "npcId"): Npc | Refusal {
  const npc = find(state.npcs, id);
  return npc && canSeeNpc(state, actor, npc) ? npc : { code: "not-found", field };
}

/** The entry that a command was handed: of that kind, or any. */
export function visibleEntry<Kind extends Entry["kind"]>(
  turn: Turn,
  actor: Viewer,
  id: string,
  kind?: Kind,
): Stored<Kind> | Refusal {
  const entry = turn.entry(id);
  const found = entry && (kind === undefined || entry.kind === kind) && canSee(turn.state, actor, entry);
  return found ? (entry as Stored<Kind>) : { code: "not-found" };
}

/** Checks a scene and an audience, and adds `involved`, who can always read what they do or is done to them. */
export function placeFor(
  turn: Turn,
  actor: Viewer,
  { sceneId, audience }: Place,
  involved: readonly string[],
): Place | Refusal {
  const scene = find(turn.state.scenes, sceneId);
  if (!scene || !canSeeScene(turn.state, actor, sceneId)) return { code: "not-found" };
  if (audience === "everyone") return { sceneId, audience };

  for (const id of audience.filter((reader) => !find(turn.state.members, reader))) {
    const character = approvedCharacter(turn, actor, id, "audience");
    if (refused(character)) return character;
    if (scene.cast !== "everyone" && !scene.cast.includes(id)) return notInScene(character, "audience");
  }
  const readers = [...involved, ...audience].filter((id) => find(turn.state.members, id)?.role !== "gm");
  return placeNow(turn.state, { sceneId, audience: readers });
}

/** The place of something that characters do or suffer, all of whom must be in the scene. */
export function placeAmong(
  turn: Turn,
  actor: Viewer,
  where: Place,
  ids: readonly string[],
  field: string,
): Place | Refusal {
  const place = placeFor(turn, actor, where, ids);
  return refused(place) ? place : (checkCharacters(turn, actor, ids, field, where.sceneId) ?? place);
}

/** The place of something that the actor does as a character. */
export function placeAs(turn: Turn, actor: Viewer, where: Place, characterId: string): Place | Refusal {
  const place = placeAmong(turn, actor, where, [characterId], "characterId");
  return refused(place) || turn.actAs(actor, characterId) ? place : { code: "forbidden" };
}

export function withReader({ sceneId, audience }: Place, characterId: string): Place {
  return { sceneId, audience: audience === "everyone" ? audience : [...new Set([...audience, characterId])] };
}

function notInScene(character: Character, field: string): Refusal {
  return { code: "not-in-scene", field, params: { name: character.sheet.name } };
}
