import type { LastingModifier } from "../../contract/task.ts";
import { diffViews } from "../../contract/updates.ts";
import type { CharacterView, DecisionView, GameView, NpcView, SceneView, Update } from "../../contract/views.ts";
import { DECISIONS } from "../decisions.ts";
import type { Entry } from "../entry.ts";
import { type Character, type Decision, type GameState, get, type Npc, type Scene } from "../state.ts";
import type { Result } from "../turn.ts";
import { viewEntry } from "./entry.ts";
import {
  canSee,
  canSeeCharacter,
  canSeeDecision,
  canSeeNpc,
  canSeeScene,
  canSeeSheet,
  owns,
  type Viewer,
  viewerOf,
} from "./viewer.ts";

export function viewGame(state: GameState, viewer: Viewer): GameView {
  return {
    id: state.id,
    me: viewer.member,
    header: { settings: state.settings, pausedAt: state.pausedAt },
    logId: state.logId,
    members: Object.values(state.members),
    scenes: Object.values(state.scenes)
      .filter(({ id }) => canSeeScene(state, viewer, id))
      .map(viewScene),
    characters: Object.values(state.characters)
      .filter((character) => canSeeCharacter(viewer, character))
      .map((character) => viewCharacter(state, character, viewer)),
    npcs: Object.values(state.npcs)
      .filter((npc) => canSeeNpc(viewer, npc))
      .map((npc) => viewNpc(npc, viewer)),
    decisions: Object.values(state.decisions)
      .filter((decision) => canSeeDecision(state, viewer, decision))
      .map((decision) => viewDecision(state, decision, viewer)),
  };
}

/** What a command changed for one member; empty if nothing that they can see. */
export function updateFor(before: GameState, result: Result, memberId: string): Update {
  const { state } = result;
  const viewer = viewerOf(state, memberId);
  const visible = (entries: readonly Entry[]): Entry[] => entries.filter((entry) => canSee(state, viewer, entry));
  const entries = {
    added: visible(result.added).map((entry) => viewEntry(entry, viewer)),
    changed: visible(result.changed).map((entry) => viewEntry(entry, viewer)),
    deleted: visible(result.deleted).map(({ id, sceneId }) => ({ id, sceneId })),
  };
  return {
    ...(state === before ? {} : diffViews(viewGame(before, viewerOf(before, memberId)), viewGame(state, viewer))),
    ...Object.fromEntries(Object.entries(entries).filter(([, list]) => list.length > 0)),
  };
}

function viewScene({ id, name, summary, hidden, cast }: Scene): SceneView {
  return { id, name, summary, hidden, cast };
}

function viewCharacter(state: GameState, character: Character, viewer: Viewer): CharacterView {
  const own = canSeeSheet(viewer, character.id);
  return {
    id: character.id,
    memberId: character.memberId,
    name: character.sheet.name,
    description: character.sheet.description,
    status: character.status,
    modifiers: character.modifiers.filter(({ place }) => own || canSee(state, viewer, place)).map(viewModifier),
    sheet: own ? character.sheet : null,
    latestRoutineId: viewer.gm ? character.latestRoutineId : null,
  };
}

function viewModifier({ id, influence, stat, lasts }: LastingModifier): LastingModifier {
  return { id, influence, stat, lasts };
}

function viewNpc(npc: Npc, { gm }: Viewer): NpcView {
  return {
    id: npc.id,
    kind: npc.kind,
    name: npc.name,
    description: npc.description,
    level: gm || npc.levelRevealed ? npc.level : null,
    hint: npc.hint,
    modifiers: npc.modifiers.map(viewModifier),
    secrets: gm ? { known: npc.known, levelRevealed: npc.levelRevealed, notes: npc.notes, armed: npc.armed } : null,
  };
}

function viewDecision(state: GameState, decision: Decision, viewer: Viewer): DecisionView {
  const card = get(state.open, decision.entryId);
  const mine = owns(viewer, decision);
  return {
    id: decision.id,
    kind: decision.kind,
    characterIds: [...decision.characterIds],
    mine,
    blocking: DECISIONS[decision.kind].blocking,
    deadline: decision.deadline,
    entry: viewEntry(card, viewer),
    commitment: mine && card.kind === "offer" ? card.commitment : null,
  };
}
