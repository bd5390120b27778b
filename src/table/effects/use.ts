import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import { fromLasting } from "../../referee/effects/shorthand.ts";
import { affect, net } from "../ledger/apply.ts";
import { startEffect } from "../ledger/effects.ts";
import type { Place, Stamp, Stored, UseCard } from "../model/cards.ts";
import type { Delta, VitalsStep } from "../model/deltas.ts";
import { checkCharacters, withReader } from "../model/lookup.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { type Holder, holderOf, roomForModifier } from "./commands.ts";

// What an ability or an item that needs no roll may leave behind: points restored, or a lasting modifier.

type Use = Pick<CommandBody<"use-ability">, "sceneId" | "characterId" | "targetId" | "restore" | "lasting">;
type Shared = "voided" | "characterId" | "target" | "restore" | "lasting" | "track" | "applied";

export function targetOf(tx: Transaction, actor: Viewer, use: Use): Holder | Refusal {
  const { characterId, targetId, sceneId, restore, lasting } = use;
  const target = holderOf(tx, actor, targetId ?? characterId, "targetId");
  if (refused(target)) return target;
  if (target.npc && restore) return { code: "invalid-input", field: "targetId" };
  const absent = target.npc ? null : checkCharacters(tx, actor, [target.id], "targetId", sceneId);
  return absent ?? (lasting && roomForModifier(tx, target.id, "lasting")) ?? target;
}

/** Pays, applies the effects, and answers with what the cards of both have in common. */
export function takeEffect(
  tx: Transaction,
  { characterId, restore, lasting }: Use,
  own: Place,
  target: Holder,
  pay: () => readonly Delta[],
): Stamp & Pick<Stored<"ability">, Shared> {
  // Whoever it falls on sees it.
  const place = target.npc ? own : withReader(own, target.id);
  const paid = pay();
  const healing = restore ? affect(tx, target.id, { kind: "heal", split: { [restore.stat]: restore.points } }) : [];
  const applied = [...paid, ...healing, ...(lasting ? startEffect(tx, place, target.id, fromLasting(lasting)) : [])];
  return {
    ...tx.stamp(place),
    voided: false,
    characterId,
    target: { id: target.id, name: target.name },
    restore: restore && { ...restore, restored: net(healing, target.id, restore.stat) },
    lasting,
    track: net(applied, characterId, "track") > 0 ? tx.sheet(characterId).track : null,
    applied,
  };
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
