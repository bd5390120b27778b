import { NO_ORDERS } from "../../contract/absence/orders.ts";
import type { Guided, GuidedView } from "../../contract/characters/growth.ts";
import type { Sheet } from "../../contract/characters/sheet.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { newCharacterRefusal } from "../../referee/options/sheets.ts";
import { checkSheet } from "../../referee/sheets/check-sheet.ts";
import { checkGuided } from "../../referee/sheets/growth.ts";
import { fold } from "../../referee/text/fold.ts";
import { DEFAULT_TYPES, perStat, STATS } from "../../rules/index.ts";
import { joinTable } from "../effects/placing.ts";
import { checkItems, makeItem } from "../items/stock.ts";
import { get } from "../model/by-id.ts";
import { answering, ask, close } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import { ownCharacter } from "../model/lookup.ts";
import { refused, type Transaction } from "../model/transaction.ts";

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
      timesCleared: 0,
      latestRoutineId: null,
      portraitId: null,
      failures: [],
    },
  });
  handIn(tx, id, guided);
  return id;
};

export const reviewCharacter = answering<"review-character">("sheet-review", (tx, decision, { verdict, note }) => {
  if (verdict === "returned" && note === "") return { code: "required", field: "note" };

  close(tx, decision);
  const card = tx.write({ ...tx.card(decision.entryId, "review"), status: verdict, note });
  tx.emit({ type: "character-changed", id: card.character.id, changes: { status: verdict } });
  if (verdict === "approved") joinTable(tx, card.character.id);
  if (verdict === "returned") ask(tx, "sheet-returned", card.id, [card.character.id]);
  return null;
});

export const resubmitCharacter = answering<"resubmit-character">("sheet-returned", (tx, decision) => {
  close(tx, decision);
  const { character, guided } = tx.card(decision.entryId, "review");
  tx.emit({ type: "character-changed", id: character.id, changes: { status: "submitted" } });
  handIn(tx, character.id, guided);
  return null;
});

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

export const setCharacterTypes: Handler<"set-character-types"> = (tx, _actor, { types }) => {
  for (const [index, { id, name }] of types.entries()) {
    const earlier = types.slice(0, index);
    const field = `types.${index}.name`;
    if (earlier.some((other) => other.id === id)) return { code: "duplicate", field: `types.${index}.id` };
    if (name === "" && !Object.hasOwn(DEFAULT_TYPES, id)) return { code: "required", field };
    if (name !== "" && earlier.some((other) => fold(other.name) === fold(name))) return { code: "duplicate", field };
  }
  tx.emit({ type: "types-changed", types });
  return null;
};

/** character.create: what the review card says of a guided character, if its points add up. */
export function guidedBy({ state }: Transaction, { typeId, ...choices }: Guided, sheet: Sheet): GuidedView | Refusal {
  const type = state.types.find(({ id }) => id === typeId);
  if (!type) return { code: "not-found", field: "guided.typeId" };
  return checkGuided(type, choices, sheet)[0] ?? { ...choices, type, addsUp: true };
}

/**
 * A sheet can be edited until it is approved, and its review card must tell of its numbers as they are now. `chosen`
 * is from the guided creator, if the edit was made there.
 */
export function recheckGuided(tx: Transaction, characterId: string, chosen: GuidedView | null): void {
  for (const card of Object.values(tx.state.open)) {
    if (card.kind !== "review" || card.character.id !== characterId) continue;
    const guided = chosen ?? (card.guided && placedOn(tx.sheet(characterId), card.guided));
    if (JSON.stringify(guided) !== JSON.stringify(card.guided)) tx.write({ ...card, guided });
  }
}

/** Points that were moved from one stat to another still add up, so where they went is read off the sheet. */
function placedOn(sheet: Sheet, guided: GuidedView): GuidedView {
  const { type, extra } = guided;
  const points = perStat((stat) => sheet.maxPools[stat] - type.pools[stat] - extra[stat]);
  const edge = perStat((stat) => sheet.edge[stat] - type.edge[stat]);
  const placed = { ...guided, points, edge, addsUp: true };
  const noneTaken = STATS.every((stat) => points[stat] >= 0 && edge[stat] >= 0);
  return noneTaken && checkGuided(type, placed, sheet).length === 0 ? placed : { ...guided, addsUp: false };
}
