import type { Update } from "../../contract/game/views.ts";
import { resultOf } from "../../referee/options/entries.ts";
import { remembered } from "../../referee/text/remembered.ts";
import { same } from "../../referee/text/same.ts";
import { diffViews } from "../../referee/updates.ts";
import type { Entry, Place } from "../model/cards.ts";
import type { CardKinds } from "../model/feature.ts";
import type { GameState } from "../model/state.ts";
import type { Result } from "../model/transaction.ts";
import { accessOf, canSee, canSeeScene, type Viewer, viewerOf, viewersAfter } from "../model/viewer.ts";
import { type Affected, affectedBy } from "./affected.ts";
import { viewEntry } from "./entry.ts";
import { viewGame, viewParts, viewRest } from "./game.ts";
import { pagesChanged } from "./pages.ts";
import { sharedWith } from "./sharing.ts";

/** A change while its members are being told of it. */
interface Telling {
  readonly affected: Affected;
  readonly byMember: Map<string, Update>;
  readonly updates: Update[];
  /** The views that have been made of each part, by its id. */
  readonly parts: Map<string, object[]>;
}

const tellings = new WeakMap<Result, Telling>();

/**
 * What a command changed for one member; empty if nothing that they can see. It is worked out once. Updates that are equal
 * are one object, and so are the equal entries and parts of those that differ.
 */
export function updateFor(cards: CardKinds, before: GameState, result: Result, memberId: string): Update {
  const telling: Telling = tellings.get(result) ?? {
    affected: affectedBy(before, result),
    byMember: new Map(),
    updates: [],
    parts: new Map(),
  };
  tellings.set(result, telling);
  const known = telling.byMember.get(memberId);
  if (known) return known;

  const { state } = result;
  const viewer = viewersAfter(result).find(({ member }) => member.id === memberId) ?? viewerOf(state, memberId);
  const fresh: Update = {};
  if (state !== before) Object.assign(fresh, diffStates(cards, before, state, viewer, telling));
  for (const lists of [
    diffEntries(cards, result, viewer),
    pagesChanged(before, state, viewer, telling.affected.pageIds),
  ])
    for (const [name, list] of Object.entries(lists)) if (list.length > 0) Object.assign(fresh, { [name]: list });
  const update = sharedWith(telling.updates, fresh);
  telling.byMember.set(memberId, update);
  return update;
}

type EntryLists = Required<Pick<Update, "added" | "changed" | "deleted" | "renewed" | "backfilled">>;

function diffEntries(cards: CardKinds, result: Result, viewer: Viewer): EntryLists {
  const visible = <Each extends Place>(places: readonly Each[] = []): Each[] =>
    places.filter((place) => canSee(result.state, viewer, place));
  const changed = visible(result.changed);
  const lost = visible(result.narrowed).filter((old) => !changed.some(({ id }) => id === old.id));
  // That a card was rewritten may tell of hidden numbers, so it is sent only to those for whom it reads otherwise.
  const earlier = new Map(visible(result.earlier).map((card) => [card.id, viewEntry(cards, card, viewer)]));
  return {
    added: visible(result.added).map((entry) => viewEntry(cards, entry, viewer)),
    changed: changed
      .map((entry) => viewEntry(cards, entry, viewer))
      .filter((view) => !same(earlier.get(view.id), view)),
    deleted: [...visible(result.deleted), ...lost].map(({ id, sceneId }) => ({ id, sceneId })),
    renewed: renewedFor(cards, result, viewer).map(({ id }) => id),
    backfilled: [...new Set(visible(result.backfilled).map(({ sceneId }) => sceneId))],
  };
}

/** A change to the viewer's role or characters, or to the scenes that they see, can show or hide anything. */
function diffStates(cards: CardKinds, before: GameState, state: GameState, viewer: Viewer, telling: Telling): Update {
  const { parts, rest, movesReaders, recastIds } = telling.affected;
  const earlier = movesReaders ? viewerOf(before, viewer.member.id) : viewer;
  if (
    (movesReaders && !same(accessOf(earlier), accessOf(viewer))) ||
    recastIds.some((id) => canSeeScene(before, earlier, id) !== canSeeScene(state, viewer, id))
  )
    return diffViews(viewGame(cards, before, earlier), viewGame(cards, state, viewer));

  const [was, is] = [viewParts(cards, before, earlier, parts), viewParts(cards, state, viewer, parts)];
  for (const views of [is.characters, is.npcs, is.fights, is.decisions]) share(views, telling);
  return rest
    ? diffViews(Object.assign(was, viewRest(before, earlier)), Object.assign(is, viewRest(state, viewer)))
    : diffViews(was, is);
}

function share(views: { readonly id: string }[], { parts }: Telling): void {
  views.forEach((view, index) => {
    const known = (parts.get(view.id) ?? []) as (typeof view)[];
    parts.set(view.id, known);
    views[index] = sharedWith(known, view);
  });
}

/** The cards that a change rewrote, as they were and as they are. A correction tells what it changed on a card of its own. */
const rewrittenIn = remembered(({ added, changed, earlier = [] }: Result): { old: Entry; card: Entry }[] => {
  if (earlier.length === 0 || added.some(({ kind }) => kind === "correction")) return [];
  const before = new Map(earlier.map((card) => [card.id, card]));
  return changed.flatMap((card) => {
    const old = before.get(card.id);
    return old ? [{ old, card }] : [];
  });
});

/** The cards whose result has changed for this viewer. Only two views are compared, so no secret can renew one. */
function renewedFor(cards: CardKinds, result: Result, viewer: Viewer): Entry[] {
  return rewrittenIn(result)
    .filter(
      ({ old, card }) =>
        canSee(result.state, viewer, card) &&
        resultOf(viewEntry(cards, old, viewer)) !== resultOf(viewEntry(cards, card, viewer)),
    )
    .map(({ card }) => card);
}

/** Each member in turn, with the cards that are unread again. Their sender knows the result, but not the text of an intrusion. */
export function* renewalsIn(
  cards: CardKinds,
  result: Result,
  senderId: string | null,
): Generator<{ memberId: string; cards: Entry[] }> {
  if (!result.earlier?.length) return;
  for (const viewer of viewersAfter(result)) {
    const memberId = viewer.member.id;
    const reveals = (card: Entry): boolean => !viewer.gm && card.kind === "intrusion" && card.status === "accepted";
    yield {
      memberId,
      cards: renewedFor(cards, result, viewer).filter((card) => memberId !== senderId || reveals(card)),
    };
  }
}
