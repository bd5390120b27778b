import type { Audience } from "../../contract/common/primitives.ts";
import { find } from "../model/by-id.ts";
import type { Place, Stored } from "../model/cards.ts";
import type { Grant, Page, Part } from "../model/codex.ts";
import type { Revealed } from "../model/deltas.ts";
import { readersOf } from "../model/pages.ts";
import { type GameState, placeNow } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";

// Each reveal is a grant of its own, so that taking one back leaves whatever the others gave.

export function grantTo({ state, world }: Transaction, audience: Audience, causeId: string | null): Grant {
  const { sceneId: _nowhere, ...readers } = placeNow(state, { sceneId: state.logId, audience });
  return { ...readers, at: world.now, causeId };
}

/** Those of an audience who cannot read a part yet; null if there are none. Everyone is told alike, or it would show who knew. */
export function newReaders(state: GameState, part: Part, audience: Audience): Audience | null {
  const old = readersOf(state, part);
  if (old === "everyone") return null;
  if (audience === "everyone") return audience;
  const fresh = audience.filter((id) => !old.includes(id));
  return fresh.length > 0 ? fresh : null;
}

/** Gives a part to an audience, and tells of it at a place. */
export function reveal(tx: Transaction, page: Page, part: Part, audience: Audience, told: Place): Stored<"reveal"> {
  const stamp = tx.stamp(told);
  const { id, name, kind } = page;
  changePart(tx, id, { ...part, grants: [...part.grants, grantTo(tx, audience, stamp.id)] });
  const applied = tx.did({ kind: "revealed", pageId: id, partId: part.id, causeId: stamp.id });
  return tx.write({ ...stamp, kind: "reveal", voided: false, page: { id, name, kind }, partId: part.id, applied });
}

export function conceal(tx: Transaction, { pageId, partId, causeId }: Omit<Revealed, "kind">): void {
  const part = find(tx.state.pages, pageId)?.parts.find(({ id }) => id === partId);
  if (part) changePart(tx, pageId, { ...part, grants: part.grants.filter((grant) => grant.causeId !== causeId) });
}

export function changePart(tx: Transaction, pageId: string, part: Part): void {
  tx.emit({ type: "part-changed", pageId, part });
}
