import type { Member, Role } from "../../contract/members/member.ts";
import { isQueued } from "../../referee/options/turns.ts";
import { remembered } from "../../referee/text/remembered.ts";
import { type ById, find, get, listOf } from "./by-id.ts";
import type { Place } from "./cards.ts";
import type { Page, Part } from "./codex.ts";
import { pageOf, picturesOn } from "./pages.ts";
import { type Character, type Decision, type GameState, handOversOf, type Npc, type Sighting } from "./state.ts";

// Who may see what. Commands ask here too, so that what a member cannot see is refused as if it were not there.

/** All that the view of an entry may ask about its viewer. */
export interface Sight {
  readonly gm: boolean;
  /** Whether an id is this member's own, or one of their characters'. */
  readonly owns: (id: string) => boolean;
  /** Whether a page of the codex exists for them, in the state that they were made from. */
  readonly knowsPage: (id: string) => boolean;
}

export interface Viewer extends Sight {
  readonly member: Member;
  /** All that they own. */
  readonly readerIds: readonly string[];
  /** By character, for those that came to them without their old whispers. */
  readonly handOvers: ById<string>;
}

export function viewerOf(state: GameState, memberId: string): Viewer {
  const member = get(state.members, memberId);
  const own = listOf(state.characters).filter((character) => character.memberId === memberId);
  const readerIds = [memberId, ...own.map(({ id }) => id)];
  const viewer: Viewer = {
    member,
    gm: member.role === "gm",
    readerIds,
    handOvers: handOversOf(own),
    owns: (id) => readerIds.includes(id),
    knowsPage: (id) => knowsPage(state, viewer, id),
  };
  return viewer;
}

/** All about a member that decides which scenes, entries and NPCs they see. */
export function accessOf({ gm, readerIds, handOvers }: Viewer): unknown {
  return [gm, readerIds, handOvers];
}

/** The members who are at the table after a change. */
export const viewersAfter = remembered(({ state }: { readonly state: GameState }): Viewer[] =>
  listOf(state.members)
    .filter(({ gone }) => !gone)
    .map(({ id }) => viewerOf(state, id)),
);

/** A game that has been disbanded has none. */
export function gmOf({ members }: GameState): Member | undefined {
  return Object.values(members).find(({ role, gone }) => role === "gm" && !gone);
}

/** A player with no character: whatever they are shown of an entry, every reader of it is shown. */
export const ONLOOKER: Viewer = {
  member: { id: "", name: "", role: "player", absent: false, gone: false },
  gm: false,
  readerIds: [],
  handOvers: {},
  owns: () => false,
  knowsPage: () => false,
};

const RANKS: Readonly<Record<Role, number>> = { reader: 0, player: 1, gm: 2 };

/** A player may do what a reader may, and the GM what a player may. */
export function hasRole({ member }: Viewer, least: Role): boolean {
  return RANKS[member.role] >= RANKS[least];
}

function among(viewer: Viewer, ids: "everyone" | readonly string[]): boolean {
  return ids === "everyone" || ids.some(viewer.owns);
}

export function canSeeScene(state: GameState, viewer: Viewer, sceneId: string): boolean {
  if (sceneId === state.logId) return true;
  const scene = find(state.scenes, sceneId);
  return scene !== undefined && (viewer.gm || (!scene.hidden && among(viewer, scene.cast)));
}

export function canSee(state: GameState, viewer: Viewer, place: Place): boolean {
  return canSeeScene(state, viewer, place.sceneId) && isReader(viewer, place);
}

export function isReader(viewer: Viewer, { audience, handOvers }: Omit<Place, "sceneId">): boolean {
  if (viewer.gm || audience === "everyone") return true;
  return viewer.readerIds.some((id) => {
    const handOverId = find(viewer.handOvers, id);
    return audience.includes(id) && (handOverId === undefined || handOverId === handOvers?.[id]);
  });
}

export function canSeeSheet(viewer: Sight, characterId: string): boolean {
  return viewer.gm || viewer.owns(characterId);
}

export function canSeeCharacter(viewer: Viewer, character: Character): boolean {
  return character.status === "approved" || canSeeSheet(viewer, character.id);
}

export function lastSighting(state: GameState, viewer: Viewer, { sightings }: Npc): Sighting | undefined {
  return sightings.find(({ sceneId }) => canSeeScene(state, viewer, sceneId));
}

export function canSeeNpc(state: GameState, viewer: Viewer, npc: Npc): boolean {
  return seesFigures(viewer, npc) || (npc.known && lastSighting(state, viewer, npc) !== undefined);
}

/** The GM sees those of every NPC, and a player those of their companions. */
export function seesFigures(viewer: Viewer, { companionOf }: Npc): boolean {
  return companionOf ? canSeeSheet(viewer, companionOf) : viewer.gm;
}

function knowsPage(state: GameState, viewer: Viewer, id: string): boolean {
  const npc = find(state.npcs, id);
  if (npc && canSeeNpc(state, viewer, npc)) return true;
  return find(state.pages, id)?.parts.some((part) => readsPart(viewer, part)) ?? false;
}

export function readsPart(viewer: Viewer, part: Part): boolean {
  return viewer.gm || keepsPart(viewer, part) || part.grants.some((grant) => isReader(viewer, grant));
}

/** They wrote it, or hold the chair that did. */
export function keepsPart({ gm, member }: Viewer, { authorId }: Part): boolean {
  return authorId === null ? gm : authorId === member.id;
}

export function canEditPage({ gm, member }: Viewer, { authorId }: Page): boolean {
  return gm || authorId === member.id;
}

/** Whether a picture is on what the viewer may read of some page. */
export function seesOnPage(state: GameState, viewer: Viewer, pictureId: string): boolean {
  return Object.keys(state.pages).some((id) => {
    const page = viewer.knowsPage(id) && pageOf(state, id);
    return (
      page && picturesOn({ ...page, parts: page.parts.filter((part) => readsPart(viewer, part)) }).includes(pictureId)
    );
  });
}

export function owns(viewer: Viewer, { characterIds }: Decision): boolean {
  return characterIds.length === 0 ? viewer.gm : among(viewer, characterIds);
}

/** An XP to give and a project belong to the character, who takes them along out of the scene where they arose. */
export function outlastsCast({ kind }: Decision): boolean {
  return kind === "gift" || kind === "project";
}

/** A scene that is not yet the GM's to move on, or a reply that the viewer knows to have been met in a whisper. */
export function isOutOfSight(viewer: Viewer, { dormant, metIn = [] }: Decision): boolean {
  return dormant === true || metIn.some((place) => isReader(viewer, place));
}

export function canSeeDecision(state: GameState, viewer: Viewer, decision: Decision): boolean {
  if (isOutOfSight(viewer, decision)) return false;
  if (isQueued(decision.kind)) return viewer.gm;
  // A character may have come to its player without the whisper that waits for it.
  if (decision.kind === "reply") return canSee(state, viewer, get(state.open, decision.entryId));
  if (owns(viewer, decision)) {
    const card = find(state.open, decision.entryId);
    return !card || outlastsCast(decision) || canSeeScene(state, viewer, card.sceneId);
  }
  // Whether the GM still means to use a natural 1 is her own business.
  return decision.kind !== "free-intrusion" && canSee(state, viewer, get(state.open, decision.entryId));
}

/** Whether a picture is the portrait of a character or an NPC that the viewer can see. */
export function seesPortrait(state: GameState, viewer: Viewer, pictureId: string): boolean {
  return (
    state.front?.coverId === pictureId ||
    Object.values(state.characters).some((one) => one.portraitId === pictureId && canSeeCharacter(viewer, one)) ||
    Object.values(state.npcs).some((npc) => npc.portraitId === pictureId && canSeeNpc(state, viewer, npc))
  );
}
