import type { CharacterView, DecisionView, GameView, NpcView, SceneView } from "../../contract/game/views.ts";
import type { Member } from "../../contract/members/member.ts";
import { DECISIONS } from "../../referee/options/decisions.ts";
import { canReceiveGift } from "../../referee/options/xp.ts";
import { type ById, get, listOf, select } from "../model/by-id.ts";
import { ownerOf } from "../model/decisions.ts";
import type { CardKinds } from "../model/feature.ts";
import { stashOf } from "../model/goods.ts";
import { scenesLeftToGm } from "../model/left-to-gm.ts";
import type { Character, Decision, GameState, Npc, Scene, Selection } from "../model/state.ts";
import { canSee, canSeeCharacter, canSeeDecision, canSeeNpc, canSeeScene, owns, type Viewer } from "../model/viewer.ts";
import { pick, viewEntry } from "./entry.ts";
import { viewCharacter, viewFight, viewNpc, viewStash } from "./holders.ts";
import { keptWhileSame } from "./sharing.ts";

type Parts = Pick<GameView, "members" | "scenes" | "characters" | "npcs" | "fights" | "decisions">;
type Rest = Pick<GameView, "header" | "encounters" | "postsAhead" | "stash">;

/** The game as one member sees it. With `only`, it holds just those of its parts. */
export function viewGame(cards: CardKinds, state: GameState, viewer: Viewer, only?: Selection): GameView {
  return {
    id: state.id,
    me: viewMember(viewer.member, viewer),
    logId: state.logId,
    ...viewRest(state, viewer),
    ...viewParts(cards, state, viewer, only),
  };
}

/** Each is as the whole view would have it, except that a scene's `order` counts only those that are selected. */
export function viewParts(cards: CardKinds, state: GameState, viewer: Viewer, only?: Selection): Parts {
  const parts = <Item>(items: ById<Item>, ids?: readonly string[]): readonly Item[] =>
    only ? select(items, ids) : listOf(items);
  return {
    members: parts(state.members, only?.members).map((member) => viewMember(member, viewer)),
    scenes: only ? viewScenes(state, viewer, select(state.scenes, only.scenes)) : allScenes(state, viewer),
    characters: only
      ? viewCharacters(state, viewer, select(state.characters, only.characters))
      : allCharacters(state, viewer),
    npcs: only ? viewNpcs(state, viewer, select(state.npcs, only.npcs)) : allNpcs(state, viewer),
    fights: parts(state.fights, only?.fights)
      .filter(({ id }) => canSeeScene(state, viewer, id))
      .map((fight) => viewFight(state, fight, viewer)),
    // In the middle of a transaction, when a roll is planned, a decision's card may not have been laid down yet.
    decisions: parts(state.decisions, only?.decisions)
      .filter(({ entryId }) => entryId in state.open)
      .filter((decision) => canSeeDecision(state, viewer, decision))
      .filter((decision) => decision.kind !== "gift" || canBeGiven(state, decision))
      .map((decision) => viewDecision(cards, state, decision, viewer)),
  };
}

// These are most of a campaign, and most commands change none of them.
const allScenes = keptWhileSame(["scenes"], (state, viewer) => viewScenes(state, viewer, listOf(state.scenes)));
const allNpcs = keptWhileSame(["npcs", "scenes", "fights"], (state, viewer) =>
  viewNpcs(state, viewer, listOf(state.npcs)),
);
const allCharacters = keptWhileSame(["characters", "scenes", "clock"], (state, viewer) =>
  viewCharacters(state, viewer, listOf(state.characters)),
);

function viewCharacters(state: GameState, viewer: Viewer, characters: readonly Character[]): CharacterView[] {
  return characters.filter((each) => canSeeCharacter(viewer, each)).map((each) => viewCharacter(state, each, viewer));
}

function viewScenes(state: GameState, viewer: Viewer, scenes: readonly Scene[]): SceneView[] {
  return scenes
    .filter(({ id }) => canSeeScene(state, viewer, id))
    .sort((a, b) => a.rank - b.rank)
    .map(viewScene);
}

function viewNpcs(state: GameState, viewer: Viewer, npcs: readonly Npc[]): NpcView[] {
  return npcs.filter((npc) => canSeeNpc(state, viewer, npc)).map((npc) => viewNpc(state, npc, viewer));
}

/** What is in none of the state's collections. */
export function viewRest(state: GameState, viewer: Viewer): Rest {
  const leftToGm = viewer.gm ? [] : scenesLeftToGm(state, viewer);
  return {
    header: {
      settings: state.settings,
      pausedAt: state.pausedAt,
      clock: state.clock,
      types: [...state.types],
      effects: (state.effects ?? []).map((held) => pick(held, "id", "effect", "lasts")),
      ...(state.front && { front: state.front }),
      ...(viewer.gm && state.pace && { pace: [...state.pace] }),
      ...(leftToGm.length > 0 && { leftToGm }),
    },
    encounters: viewer.gm ? [...(state.encounters ?? [])] : [],
    postsAhead: viewer.gm ? (state.postsAhead ?? []).map(({ authorId: _by, sources: _quoted, ...post }) => post) : [],
    stash: viewStash(stashOf(state), viewer),
  };
}

/** intrusion.gift: it waits out of sight while no other player has a character to receive it. */
function canBeGiven({ characters }: GameState, gift: Decision): boolean {
  const giver = get(characters, ownerOf(gift));
  return Object.values(characters).some((other) => canReceiveGift(other, giver));
}

/** A turn may have been missed in a whisper or a hidden scene. */
function viewMember(member: Member, viewer: Viewer): Member {
  const { missed, lapsed, ...open } = member;
  return {
    ...open,
    ...(viewer.gm && missed !== undefined && { missed }),
    ...(viewer.member.id === member.id && lapsed && { lapsed }),
  };
}

function viewScene(scene: Scene, order: number): SceneView {
  const { kind, recap, imported } = scene;
  const details = pick(scene, "id", "name", "summary", "terrain", "gravity", "hidden", "cast", "status");
  return { order, ...details, ...(kind && { kind }), ...(recap && { recap }), ...(imported && { imported }) };
}

function viewDecision(cards: CardKinds, state: GameState, decision: Decision, viewer: Viewer): DecisionView {
  const card = get(state.open, decision.entryId);
  const mine = owns(viewer, decision);
  // Its XP can be given away without reading a whisper that did not come with the character, or a scene that it has left.
  const unread = decision.kind === "gift" && card.kind === "intrusion" && !canSee(state, viewer, card);
  return {
    id: decision.id,
    kind: decision.kind,
    characterIds: [...decision.characterIds],
    ...(decision.companionId && { companionId: decision.companionId }),
    mine,
    blocking: DECISIONS[decision.kind].blocking,
    deadline: decision.deadline,
    // A post's excerpt leads to no page, so that no change of the codex changes a decision.
    entry: viewEntry(cards, unread ? { ...card, teaser: "", text: "" } : card, { ...viewer, knowsPage: () => false }),
    commitment: mine && card.kind === "offer" ? card.commitment : null,
    ...(decision.halted && (mine || viewer.gm) && { halted: decision.halted }),
    ...(decision.silentIds && { silentIds: [...decision.silentIds] }),
  };
}
