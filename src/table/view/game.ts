import type { EntryView } from "../../contract/game/entries.ts";
import type { DecisionView, GameView, SceneView, Update } from "../../contract/game/views.ts";
import { DECISIONS } from "../../referee/options/decisions.ts";
import { canReceiveGift } from "../../referee/options/sheets.ts";
import { diffViews } from "../../referee/updates.ts";
import type { Entry } from "../model/cards.ts";
import { ownerOf } from "../model/decisions.ts";
import type { CardKinds } from "../model/feature.ts";
import { type Decision, type GameState, get, type Scene } from "../model/state.ts";
import type { Result } from "../model/transaction.ts";
import {
  canSee,
  canSeeCharacter,
  canSeeDecision,
  canSeeNpc,
  canSeeScene,
  owns,
  type Viewer,
  viewerOf,
} from "../model/viewer.ts";
import { viewEntry } from "./entry.ts";
import { viewCharacter, viewFight, viewNpc } from "./holders.ts";
import { renewedFor } from "./renewed.ts";

/** A to-do can stay open for years, so a caller on the path of every action names the `decisions` that it needs. */
export function viewGame(
  cards: CardKinds,
  state: GameState,
  viewer: Viewer,
  decisions: readonly Decision[] = Object.values(state.decisions),
): GameView {
  return {
    id: state.id,
    me: viewer.member,
    header: { settings: state.settings, pausedAt: state.pausedAt, clock: state.clock, types: [...state.types] },
    logId: state.logId,
    members: Object.values(state.members),
    scenes: Object.values(state.scenes)
      .filter(({ id }) => canSeeScene(state, viewer, id))
      .sort((a, b) => a.rank - b.rank)
      .map(viewScene),
    characters: Object.values(state.characters)
      .filter((character) => canSeeCharacter(viewer, character))
      .map((character) => viewCharacter(state, character, viewer)),
    npcs: Object.values(state.npcs)
      .filter((npc) => canSeeNpc(state, viewer, npc))
      .map((npc) => viewNpc(state, npc, viewer)),
    fights: Object.values(state.fights)
      .filter(({ id }) => canSeeScene(state, viewer, id))
      .map((fight) => viewFight(state, fight, viewer)),
    // In the middle of a transaction, when a roll is planned, a decision's card may not have been laid down yet.
    decisions: decisions
      .filter(({ entryId }) => entryId in state.open)
      .filter((decision) => canSeeDecision(state, viewer, decision))
      .filter((decision) => decision.kind !== "gift" || canBeGiven(state, decision))
      .map((decision) => viewDecision(cards, state, decision, viewer)),
  };
}

/** What a command changed for one member; empty if nothing that they can see. */
export function updateFor(cards: CardKinds, before: GameState, result: Result, memberId: string): Update {
  const { state } = result;
  const viewer = viewerOf(state, memberId);
  const visible = (entries: readonly Entry[]): Entry[] => entries.filter((entry) => canSee(state, viewer, entry));
  const lost = visible(result.narrowed ?? []).filter((old) => !visible(result.changed).some(({ id }) => id === old.id));
  const earlier = new Map(result.earlier?.map((card) => [card.id, card]));
  // That a card was rewritten may tell of hidden numbers, so it is sent only to those for whom it reads otherwise.
  const differs = (view: EntryView): boolean => {
    const old = earlier.get(view.id);
    return !old || JSON.stringify(viewEntry(cards, old, viewer)) !== JSON.stringify(view);
  };
  const entries = {
    added: visible(result.added).map((entry) => viewEntry(cards, entry, viewer)),
    changed: visible(result.changed)
      .map((entry) => viewEntry(cards, entry, viewer))
      .filter(differs),
    deleted: [...visible(result.deleted), ...lost].map(({ id, sceneId }) => ({ id, sceneId })),
    renewed: renewedFor(cards, result, viewer).map(({ id }) => id),
  };
  return {
    ...(state === before ? {} : diffStates(cards, before, state, viewer)),
    ...Object.fromEntries(Object.entries(entries).filter(([, list]) => list.length > 0)),
  };
}

function diffStates(cards: CardKinds, before: GameState, after: GameState, viewer: Viewer): Update {
  const earlier = viewerOf(before, viewer.member.id);
  const sameEyes = before.scenes === after.scenes && sightOf(earlier) === sightOf(viewer);
  const sameParty = before.characters === after.characters || partyOf(before) === partyOf(after);
  const toCompare = (state: GameState, other: GameState): Decision[] =>
    sameEyes && sameParty && state.decisions === other.decisions && state.open === other.open
      ? []
      : Object.values(state.decisions).filter(
          (decision) =>
            !sameEyes ||
            (!sameParty && decision.kind === "gift") ||
            decision !== other.decisions[decision.id] ||
            state.open[decision.entryId] !== other.open[decision.entryId],
        );
  return diffViews(
    viewGame(cards, before, earlier, toCompare(before, after)),
    viewGame(cards, after, viewer, toCompare(after, before)),
  );
}

function sightOf({ gm, readerIds, handOvers }: Viewer): string {
  return JSON.stringify([gm, readerIds, handOvers]);
}

/** intrusion.gift: it waits out of sight while no other player has a character to receive it. */
function canBeGiven({ characters }: GameState, gift: Decision): boolean {
  const giver = get(characters, ownerOf(gift));
  return Object.values(characters).some((other) => canReceiveGift(other, giver));
}

/** All that `canBeGiven` depends on. */
function partyOf({ characters }: GameState): string {
  return Object.values(characters)
    .map(({ memberId, status }) => memberId + status)
    .join();
}

function viewScene({ id, name, summary, terrain, gravity, hidden, cast, status }: Scene, order: number): SceneView {
  return { id, name, summary, terrain, gravity, hidden, cast, status, order };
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
    mine,
    blocking: DECISIONS[decision.kind].blocking,
    deadline: decision.deadline,
    entry: viewEntry(cards, unread ? { ...card, teaser: "", text: "" } : card, viewer),
    commitment: mine && card.kind === "offer" ? card.commitment : null,
  };
}
