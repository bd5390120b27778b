import { groupsOf, isNameless } from "../../referee/fights/groups.ts";
import { removeNpc } from "../ledger/apply.ts";
import { followIntoFight } from "../ledger/companions.ts";
import { effectsOn } from "../ledger/effects.ts";
import { deltasOf, withDeltas } from "../ledger/steps.ts";
import { find, get } from "../model/by-id.ts";
import type { RoundCard } from "../model/cards.ts";
import { combatantsOf, companionIn, npcsAmong } from "../model/combatants.ts";
import type { Delta } from "../model/deltas.ts";
import type { Handler } from "../model/feature.ts";
import type { GameState, Npc } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";

// A fight's nameless NPCs move from the state to the card that ends it, so that no horde weighs on the game for ever.

export function namelessIn({ state }: Transaction, sceneId: string): string[] {
  const hers = combatantsOf(state, sceneId).filter(({ controllerId }) => controllerId === null);
  return npcsAmong(state, hers).flatMap((npc) => (isNameless(npc) ? [npc.id] : []));
}

/** Answers with those that have left. One who is kept without others of its group is somebody from now on. */
export function dismiss(tx: Transaction, ids: readonly string[], keep: readonly string[]): Npc[] {
  const npcs = ids.map((id) => get(tx.state.npcs, id));
  for (const { members } of groupsOf(npcs.filter(({ id }) => keep.includes(id))))
    if (members.length === 1) tx.emit({ type: "npc-ungrouped", id: members[0].id });
  const departed = npcs.filter(({ id }) => !keep.includes(id));
  for (const { id } of departed) removeNpc(tx, id);
  return departed;
}

/** The end of the fight that a card belongs to, or of the next in its scene. */
function endAfter({ history }: Transaction, entryId: string): RoundCard | undefined {
  const at = history.findIndex(({ id }) => id === entryId);
  const sceneId = history[at]?.sceneId;
  return history
    .slice(at)
    .find((card): card is RoundCard => card.kind === "round" && card.ended && card.sceneId === sceneId);
}

type Correction = "void-action" | "rerate-task";

/** The departed are back while a correction lasts. One that it puts on its feet stays, for the GM to deal with. */
export function withDeparted<Name extends Correction>(correct: Handler<Name>): Handler<Name> {
  return (tx, actor, body) => {
    const end = endAfter(tx, body.entryId);
    const work = (): ReturnType<typeof correct> => withGoneCompanions(tx, body.entryId, () => correct(tx, actor, body));
    if (!end?.departed) return work();
    for (const npc of end.departed) tx.emit({ type: "npc-created", npc });
    const answer = work();
    const departed = end.departed.flatMap(({ id, health }) => {
      const now = get(tx.state.npcs, id);
      return health === 0 && now.health > 0 ? [] : [now];
    });
    for (const { id } of departed) removeNpc(tx, id);
    tx.write({ ...end, departed });
    return answer;
  };
}

/** fight.companion: those that have gone with their effects since a card, as the cards that ended them keep them. */
function goneAfter({ history, opening }: Transaction, entryId: string): { cardId: string; npc: Npc }[] {
  const later = history.slice(history.findIndex(({ id }) => id === entryId) + 1).filter(({ voided }) => !voided);
  return later.flatMap((card) =>
    deltasOf(card).flatMap((delta) =>
      "companion" in delta && delta.companion && !find(opening.npcs, delta.companion.id)
        ? { cardId: card.id, npc: delta.companion }
        : [],
    ),
  );
}

/** They too are back while a correction lasts, and are then put away as it leaves them. */
function withGoneCompanions<Answer>(tx: Transaction, entryId: string, correct: () => Answer): Answer {
  const gone = goneAfter(tx, entryId);
  for (const { npc } of gone) tx.emit({ type: "npc-created", npc });
  const answer = correct();
  for (const { cardId, npc } of gone) {
    const companion = companionIn(tx.state, npc.id);
    const card = tx.entry(cardId);
    if (!companion || !card) continue;
    if (effectsOn(tx, companion.companionOf).some(({ id }) => id === npc.id)) {
      followIntoFight(tx, companion);
      continue;
    }
    removeNpc(tx, npc.id);
    const saved = (delta: Delta): Delta =>
      "companion" in delta && delta.companion?.id === npc.id ? { ...delta, companion } : delta;
    tx.write(withDeltas(card, (deltas) => deltas.map(saved)));
  }
  return answer;
}

/** The state that the correction of a card began with, the departed included. */
export function stateBefore(tx: Transaction, entryId: string): GameState {
  const { opening } = tx;
  const departed = [...(endAfter(tx, entryId)?.departed ?? []), ...goneAfter(tx, entryId).map(({ npc }) => npc)];
  if (departed.length === 0) return opening;
  return { ...opening, npcs: { ...opening.npcs, ...Object.fromEntries(departed.map((npc) => [npc.id, npc])) } };
}
