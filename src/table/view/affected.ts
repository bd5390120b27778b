import { same } from "../../referee/text/same.ts";
import { find, listOf, select } from "../model/by-id.ts";
import { combatantOf, combatantsOf } from "../model/combatants.ts";
import { type TableEvent, touchedBy } from "../model/events.ts";
import { pageIds } from "../model/pages.ts";
import { COLLECTIONS, type GameState, type Selection } from "../model/state.ts";
import type { Result } from "../model/transaction.ts";

/** What may read otherwise to somebody after a change. A view that reads something new needs a line in this file. */
export interface Affected {
  /** For a member who has the same role and characters as before, and sees the same scenes. */
  readonly parts: Selection;
  /** The same for the rest of the view: the header, the stash and the like. */
  readonly rest: boolean;
  readonly pageIds: readonly string[];
  /** Whether anybody's role or characters may have changed. */
  readonly movesReaders: boolean;
  /** The scenes that have been hidden, shown or given another cast. */
  readonly recastIds: readonly string[];
}

export function affectedBy(before: GameState, result: Result): Affected {
  const { state, events } = result;
  const { scenes, pages, npcs } = touchedBy(events);
  const recastIds = select(before.scenes, scenes)
    .filter(
      ({ id, hidden, cast }) => hidden !== find(state.scenes, id)?.hidden || !same(cast, find(state.scenes, id)?.cast),
    )
    .map(({ id }) => id);
  // Who knows an NPC depends on the scenes in which it was seen.
  const seenThere = (recastIds.length > 0 ? listOf(state.npcs) : [])
    .filter(({ sightings }) => sightings.some(({ sceneId }) => recastIds.includes(sceneId)))
    .map(({ id }) => id);
  const movesReaders = events.some((event) => movesReader(before, event));
  return {
    parts: partsAffected(before, result),
    rest: isRestAffected(before, state),
    pageIds: [...new Set(movesReaders ? [...pageIds(before), ...pageIds(state)] : [...pages, ...npcs, ...seenThere])],
    movesReaders: movesReaders || events.some(({ type }) => type === "character-created"),
    recastIds,
  };
}

function movesReader({ members }: GameState, event: TableEvent): boolean {
  if (event.type === "character-changed") return "memberId" in event.changes || "handOverId" in event.changes;
  if (event.type === "member-saved") return find(members, event.member.id)?.role !== event.member.role;
  return event.type === "character-removed";
}

/** The parts that a change touches, and those whose views read them. */
function partsAffected(before: GameState, { state, events }: Result): Selection {
  const touched = touchedBy(events);
  const { members, scenes, npcs, fights, decisions, open } = touched;
  // No view shows a character's failures, which are all that many a roll changes.
  const characters = touched.characters.filter((id) => {
    const [was, is] = [find(before.characters, id), find(state.characters, id)];
    return !was || !is || !same({ ...was, failures: is.failures }, is);
  });
  // A fight shows who stands, and an NPC's conditions are shown to those who can see its fight.
  const theirFights = [...characters, ...npcs].flatMap((id) => combatantOf(state, id)?.sceneId ?? []);
  const joinedOrLeft = [...new Set(fights)]
    .flatMap((id) => [...combatantsOf(before, id), ...combatantsOf(state, id)].map((combatant) => combatant.id))
    .filter((id) => combatantOf(before, id)?.sceneId !== combatantOf(state, id)?.sceneId);
  // A decision shows its card, and a gift is shown only while another player's character can receive it.
  const rewritten = new Set(open.filter((id) => find(before.open, id)));
  const partyChanged = characters.some((id) => {
    const [was, is] = [find(before.characters, id), find(state.characters, id)];
    return was?.status !== is?.status || was?.memberId !== is?.memberId;
  });
  const showing = rewritten.size > 0 || partyChanged ? listOf(state.decisions) : [];
  const restated = showing.filter(({ kind, entryId }) => rewritten.has(entryId) || (partyChanged && kind === "gift"));
  return {
    members,
    // A scene's order counts the others.
    scenes: scenes.length > 0 ? Object.keys(state.scenes) : [],
    // The recoveries that a character has left depend on the day.
    characters: before.clock === state.clock ? characters : [...characters, ...Object.keys(state.characters)],
    npcs: [...npcs, ...joinedOrLeft],
    fights: [...fights, ...theirFights],
    decisions: [...restated.map(({ id }) => id), ...decisions],
  };
}

const NOT_IN_REST = new Set<string>([...COLLECTIONS, "steps", "backlog"]);

function isRestAffected(before: GameState, state: GameState): boolean {
  const fields = Object.keys(state) as (keyof GameState)[];
  if (fields.some((field) => state[field] !== before[field] && !NOT_IN_REST.has(field))) return true;
  // Whether a scene is left to the GM depends on the replies that are owed in it.
  const owesReply = ({ decisions }: GameState): boolean => listOf(decisions).some(({ kind }) => kind === "reply");
  return Object.keys(state.leftToGm ?? {}).length > 0 && (owesReply(before) || owesReply(state));
}
