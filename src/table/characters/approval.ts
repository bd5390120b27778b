import type { GuidedView } from "../../contract/characters/growth.ts";
import { newCharacterRefusal } from "../../referee/options/sheets.ts";
import { checkSheet } from "../../referee/sheets/check-sheet.ts";
import { checkItems, makeItem } from "../items/stock.ts";
import { ask, close, ownDecision } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import { ownCharacter } from "../model/lookup.ts";
import { get, NO_ORDERS } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { guidedBy } from "./guided.ts";

export const createCharacter: Handler<"create-character"> = (tx, actor, body) => {
  const { sheet, items, gmNotes } = body;
  const memberId = actor.member.id;
  const problem =
    newCharacterRefusal(memberId, Object.values(tx.state.characters), tx.state.settings) ??
    checkSheet(sheet, "sheet") ??
    checkItems(items, 0, "items");
  if (problem) return problem;
  const guided = body.guided && guidedBy(tx, body.guided, sheet);
  if (refused(guided)) return guided;

  const id = tx.world.newId();
  tx.emit({
    type: "character-created",
    character: {
      id,
      memberId,
      handOverId: null,
      status: "submitted",
      sheet,
      items: items.map((item) => makeItem(tx, item)),
      gmNotes,
      effects: [],
      orders: NO_ORDERS,
      gravity: null,
      drift: null,
      aidedOn: null,
      rested: null,
      pending: 0,
      spell: 0,
      latestRoutineId: null,
      portraitId: null,
      failures: [],
    },
  });
  handIn(tx, id, guided);
  return id;
};

export const reviewCharacter: Handler<"review-character"> = (tx, actor, { decisionId, verdict, note }) => {
  const decision = ownDecision(tx, actor, decisionId, "sheet-review");
  if (refused(decision)) return decision;
  if (verdict === "returned" && note === "") return { code: "required", field: "note" };

  close(tx, decision);
  const card = tx.write({ ...tx.card(decision.entryId, "review"), status: verdict, note });
  tx.emit({ type: "character-changed", id: card.character.id, changes: { status: verdict } });
  if (verdict === "returned") ask(tx, "sheet-returned", card.id, [card.character.id]);
  return null;
};

export const resubmitCharacter: Handler<"resubmit-character"> = (tx, actor, { decisionId }) => {
  const decision = ownDecision(tx, actor, decisionId, "sheet-returned");
  if (refused(decision)) return decision;
  close(tx, decision);
  const { character, guided } = tx.card(decision.entryId, "review");
  tx.emit({ type: "character-changed", id: character.id, changes: { status: "submitted" } });
  handIn(tx, character.id, guided);
  return null;
};

export const removeCharacter: Handler<"remove-character"> = (tx, actor, { characterId }) => {
  const character = ownCharacter(tx, actor, characterId);
  if (refused(character)) return character;
  if (character.status === "approved") return { code: "already-approved", params: { name: character.sheet.name } };

  for (const decision of Object.values(tx.state.decisions)) {
    const card = get(tx.state.open, decision.entryId);
    if (card.kind !== "review" || card.character.id !== characterId) continue;
    close(tx, decision);
    tx.write({ ...card, status: "discarded" });
  }
  tx.emit({ type: "character-removed", id: characterId });
  return null;
};

function handIn(tx: Transaction, id: string, guided: GuidedView | null): void {
  const { memberId, sheet } = get(tx.state.characters, id);
  const card = tx.write({
    // Addressed to the member, who can then still read it if the character is discarded.
    ...tx.stamp({ sceneId: tx.state.logId, audience: [memberId] }),
    kind: "review",
    voided: false,
    character: { id, name: sheet.name },
    status: "submitted",
    note: "",
    guided,
  });
  ask(tx, "sheet-review", card.id, []);
}
