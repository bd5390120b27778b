import type { Refusal } from "../../contract/common/refusals.ts";
import type { Member } from "../../contract/members/member.ts";
import { alliesOf, isAmong, isPresent } from "../../referee/options/scenes.ts";
import { find } from "./by-id.ts";
import type { Entry, Place, Stored } from "./cards.ts";
import type { Item } from "./goods.ts";
import { type Character, type GameState, type Npc, placeNow } from "./state.ts";
import { refused, type Transaction } from "./transaction.ts";
import { canSee, canSeeCharacter, canSeeNpc, canSeeScene, canSeeSheet, type Viewer } from "./viewer.ts";

// From the ids in a command to the things they name. What the actor may not see is refused as missing.

export function visibleCharacter(
  { state }: Transaction,
  actor: Viewer,
  id: string,
  field = "characterId",
): Character | Refusal {
  const character = find(state.characters, id);
  return character && canSeeCharacter(actor, character) ? character : { code: "not-found", field };
}

/** One whose sheet the actor may change. */
export function ownCharacter(tx: Transaction, actor: Viewer, id: string): Character | Refusal {
  const character = visibleCharacter(tx, actor, id);
  return refused(character) || canSeeSheet(actor, id) ? character : { code: "forbidden" };
}

export function approvedCharacter(
  tx: Transaction,
  actor: Viewer,
  id: string,
  field = "characterId",
): Character | Refusal {
  const character = visibleCharacter(tx, actor, id, field);
  if (refused(character) || character.status === "approved") return character;
  return { code: "not-approved", field, params: { name: character.sheet.name } };
}

/** Refuses unless all of these are approved characters, and are in the scene if one is given. */
export function checkCharacters(
  tx: Transaction,
  actor: Viewer,
  ids: readonly string[],
  field: string,
  sceneId?: string,
): Refusal | null {
  for (const id of ids) {
    const character = approvedCharacter(tx, actor, id, field);
    if (refused(character)) return character;
    if (sceneId !== undefined && !isPresent(find(tx.state.scenes, sceneId), id)) return notInScene(character, field);
  }
  return null;
}

/** The same for the targets of an action, who must also be alive. */
export function checkLiving(
  tx: Transaction,
  actor: Viewer,
  ids: readonly string[],
  field: string,
  sceneId: string,
): Refusal | null {
  const stranger = checkCharacters(tx, actor, ids, field, sceneId);
  if (stranger) return stranger;
  const dead = ids.map((id) => tx.sheet(id)).find(({ track }) => track === "dead");
  return dead ? { code: "target-fallen", field, params: { name: dead.name } } : null;
}

/** The other living characters who can see what is done at a place. */
export function alliesAt(state: GameState, { sceneId, audience }: Place, characterId: string): string[] {
  return alliesOf(characterId, Object.values(state.characters), find(state.scenes, sceneId), audience).map(
    ({ id }) => id,
  );
}

export function carrierOf(
  state: GameState,
  itemId: string,
): { readonly characterId: string; readonly item: Item } | undefined {
  return Object.values(state.characters)
    .flatMap(({ id, items }) => items.map((item) => ({ characterId: id, item })))
    .find(({ item }) => item.id === itemId);
}

export function visibleNpc({ state }: Transaction, actor: Viewer, id: string, field = "npcId"): Npc | Refusal {
  const npc = find(state.npcs, id);
  return npc && canSeeNpc(state, actor, npc) ? npc : { code: "not-found", field };
}

/** The entry that a command was handed: of that kind, or any. */
export function visibleEntry<Kind extends Entry["kind"]>(
  tx: Transaction,
  actor: Viewer,
  id: string,
  kind?: Kind,
): Stored<Kind> | Refusal {
  const entry = tx.entry(id);
  const found = entry && (kind === undefined || entry.kind === kind) && canSee(tx.state, actor, entry);
  return found ? (entry as Stored<Kind>) : { code: "not-found" };
}

/** Checks a scene and an audience, and adds `involved`, who can always read what they do or is done to them. */
export function placeFor(
  tx: Transaction,
  actor: Viewer,
  { sceneId, audience }: Place,
  involved: readonly string[],
): Place | Refusal {
  const scene = find(tx.state.scenes, sceneId);
  if (!scene || !canSeeScene(tx.state, actor, sceneId)) return { code: "not-found" };
  if (audience === "everyone") return { sceneId, audience };

  const onlooker = audience.map((id) => find(tx.state.members, id)).find((member) => member?.role === "reader");
  if (onlooker) return onlyReads(onlooker, "audience");
  for (const id of audience.filter((reader) => !find(tx.state.members, reader))) {
    const character = approvedCharacter(tx, actor, id, "audience");
    if (refused(character)) return character;
    if (!isAmong(scene.cast, id)) return notInScene(character, "audience");
  }
  const readers = [...involved, ...audience].filter((id) => find(tx.state.members, id)?.role !== "gm");
  return placeNow(tx.state, { sceneId, audience: readers });
}

/** The place of something that characters do or suffer, all of whom must be in the scene. */
export function placeAmong(
  tx: Transaction,
  actor: Viewer,
  where: Place,
  ids: readonly string[],
  field: string,
): Place | Refusal {
  const place = placeFor(tx, actor, where, ids);
  return refused(place) ? place : (checkCharacters(tx, actor, ids, field, where.sceneId) ?? place);
}

/** The place of something that the actor does as a character. */
export function placeAs(tx: Transaction, actor: Viewer, where: Place, characterId: string): Place | Refusal {
  const place = placeAmong(tx, actor, where, [characterId], "characterId");
  return refused(place) || tx.actAs(actor, characterId) ? place : { code: "forbidden" };
}

export function withReader({ sceneId, audience }: Place, characterId: string): Place {
  return { sceneId, audience: audience === "everyone" ? audience : [...new Set([...audience, characterId])] };
}

export function onlyReads({ name }: Member, field: string): Refusal {
  return { code: "only-reads", field, params: { name } };
}

function notInScene(character: Character, field: string): Refusal {
  return { code: "not-in-scene", field, params: { name: character.sheet.name } };
}
