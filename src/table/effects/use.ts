import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import { fromLasting } from "../../referee/effects/shorthand.ts";
import { affect, net } from "../ledger/apply.ts";
import { startEffect } from "../ledger/effects.ts";
import type { Stored, UseCard } from "../model/cards.ts";
import type { Delta, VitalsStep } from "../model/deltas.ts";
import { checkCharacters, placeAs, withReader } from "../model/lookup.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { takeAction } from "../rolls/action.ts";
import { holderOf, roomForModifier } from "./commands.ts";

type UseCommand = CommandBody<"use-ability" | "use-item">;

/** What was paid or used up, and the part of the card that tells of it. */
export interface Payment {
  readonly paid: readonly Delta[];
  readonly card: Pick<Stored<"ability">, "kind" | "ability" | "stat" | "price"> | Pick<Stored<"use">, "kind" | "use">;
}

/** Uses an ability or an item that needs no roll, as an action. It may restore points, or leave a lasting modifier. */
export function useUnrolled(
  tx: Transaction,
  actor: Viewer,
  body: UseCommand,
  pay: () => Payment | Refusal,
): string | Refusal {
  const { characterId, targetId, sceneId, restore, lasting, note } = body;
  const own = placeAs(tx, actor, body, characterId);
  if (refused(own)) return own;
  const target = holderOf(tx, actor, targetId ?? characterId, "targetId");
  if (refused(target)) return target;
  const { id, name, npc } = target;
  if (npc && restore) return { code: "invalid-input", field: "targetId" };
  const absent = npc ? null : checkCharacters(tx, actor, [id], "targetId", sceneId);
  const problem = absent ?? (lasting && roomForModifier(tx, id, "lasting"));
  if (problem) return problem;

  return takeAction(tx, body, (spent) => {
    const payment = pay();
    if (refused(payment)) return payment;
    // Whoever it falls on sees it.
    const place = npc ? own : withReader(own, id);
    const healing = restore ? affect(tx, id, { kind: "heal", split: { [restore.stat]: restore.points } }) : [];
    const started = lasting ? startEffect(tx, place, id, fromLasting(lasting)) : [];
    const applied = [...spent, ...payment.paid, ...healing, ...started];
    return tx.add(place, {
      ...payment.card,
      characterId,
      note,
      target: { id, name },
      restore: restore && { ...restore, restored: net(healing, id, restore.stat) },
      lasting,
      track: net(applied, characterId, "track") > 0 ? tx.sheet(characterId).track : null,
      applied,
    }).id;
  });
}

/** The card of an ability or an item, after a correction has changed what its healing restored. */
export function retellHealing<Used extends Stored<"ability"> | UseCard>(
  card: Used,
  { aimed, did, characterId }: VitalsStep,
): Used {
  if (aimed.kind !== "heal" || !card.restore) return card;
  const restore = { ...card.restore, restored: did[card.restore.stat] ?? 0 };
  return { ...card, restore, track: did.track && characterId === card.characterId ? null : card.track };
}
