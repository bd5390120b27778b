import { resultOf } from "../../referee/options/entries.ts";
import type { Entry } from "../model/cards.ts";
import type { CardKinds } from "../model/feature.ts";
import type { Result } from "../model/transaction.ts";
import { canSee, type Viewer, viewerOf } from "../model/viewer.ts";
import { viewEntry } from "./entry.ts";

/** The cards whose result has changed for this viewer. Only two views are compared, so no secret can renew one. */
export function renewedFor(cards: CardKinds, { state, added, changed, earlier = [] }: Result, viewer: Viewer): Entry[] {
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
