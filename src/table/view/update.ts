import type { Update } from "../../contract/game/views.ts";
import { resultOf } from "../../referee/options/entries.ts";
import { same } from "../../referee/text/same.ts";
import { diffViews } from "../../referee/updates.ts";
import type { Entry, Place } from "../model/cards.ts";
import { combatantOf, combatantsOf } from "../model/combatants.ts";
import { touchedBy } from "../model/events.ts";
import type { CardKinds } from "../model/feature.ts";
import { find, type GameState, listOf, type Selection } from "../model/state.ts";
import type { Result } from "../model/transaction.ts";
import { canSee, type Viewer, viewerOf } from "../model/viewer.ts";
import { viewEntry } from "./entry.ts";
import { viewGame } from "./game.ts";
import { pagesChanged } from "./pages.ts";

/** What a command changed for one member; empty if nothing that they can see. */
export function updateFor(cards: CardKinds, before: GameState, result: Result, memberId: string): Update {
  const { state } = result;
  const viewer = viewerOf(state, memberId);
  const visible = <Each extends Place>(places: readonly Each[]): Each[] =>
    places.filter((place) => canSee(state, viewer, place));
  const lost = visible(result.narrowed ?? []).filter((old) => !visible(result.changed).some(({ id }) => id === old.id));
  // That a card was rewritten may tell of hidden numbers, so it is sent only to those for whom it reads otherwise.
  const earlier = new Map(visible(result.earlier ?? []).map((card) => [card.id, viewEntry(cards, card, viewer)]));
  const entries = {
    added: visible(result.added).map((entry) => viewEntry(cards, entry, viewer)),
    changed: visible(result.changed)
      .map((entry) => viewEntry(cards, entry, viewer))
      .filter((view) => !same(earlier.get(view.id), view)),
    deleted: [...visible(result.deleted), ...lost].map(({ id, sceneId }) => ({ id, sceneId })),
    renewed: renewedFor(cards, result, viewer).map(({ id }) => id),
    backfilled: [...new Set(visible(result.backfilled ?? []).map(({ sceneId }) => sceneId))],
  };
  const lists = { ...entries, ...pagesChanged(before, result, viewer) };
  return {
    ...(state === before ? {} : diffStates(cards, before, result, viewer)),
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
  };
}

/** A change to a scene, or to the viewer's role or characters, can show or hide anything. Then whole views are compared. */
function diffStates(cards: CardKinds, before: GameState, result: Result, viewer: Viewer): Update {
  const earlier = viewerOf(before, viewer.member.id);
  const access = ({ gm, readerIds, handOvers }: Viewer): unknown => [gm, readerIds, handOvers];
  const sameAccess = before.scenes === result.state.scenes && same(access(earlier), access(viewer));
  const only = sameAccess ? affectedBy(before, result) : undefined;
  return diffViews(viewGame(cards, before, earlier, only), viewGame(cards, result.state, viewer, only));
}

/** The parts that a change touches, and those whose views read them. A view that reads something new needs a line here. */
function affectedBy(before: GameState, { state, events }: Result): Selection {
  const { members = [], characters = [], npcs = [], fights = [], decisions = [], open = [] } = touchedBy(events);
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
    // The recoveries that a character has left depend on the day.
    characters: before.clock === state.clock ? characters : [...characters, ...Object.keys(state.characters)],
    npcs: [...npcs, ...joinedOrLeft],
    fights: [...fights, ...theirFights],
    decisions: [...restated.map(({ id }) => id), ...decisions],
  };
}

/** The cards whose result has changed for this viewer. Only two views are compared, so no secret can renew one. */
function renewedFor(cards: CardKinds, { state, added, changed, earlier = [] }: Result, viewer: Viewer): Entry[] {
  // A correction tells what it changed on a card of its own.
  if (added.some(({ kind }) => kind === "correction")) return [];
  const before = new Map(earlier.map((card) => [card.id, card]));
  return changed.filter((card) => {
    const old = before.get(card.id);
    return (
      old &&
      canSee(state, viewer, card) &&
      resultOf(viewEntry(cards, old, viewer)) !== resultOf(viewEntry(cards, card, viewer))
    );
  });
}

/** Each member in turn, with the cards that are unread again. Their sender knows the result, but not the text of an intrusion. */
export function* renewalsIn(
  cards: CardKinds,
  result: Result,
  senderId: string | null,
): Generator<{ memberId: string; cards: Entry[] }> {
  if (!result.earlier?.length) return;
  for (const { id: memberId } of Object.values(result.state.members).filter(({ gone }) => !gone)) {
    const viewer = viewerOf(result.state, memberId);
    const reveals = (card: Entry): boolean => !viewer.gm && card.kind === "intrusion" && card.status === "accepted";
    yield {
      memberId,
      cards: renewedFor(cards, result, viewer).filter((card) => memberId !== senderId || reveals(card)),
    };
  }
}
