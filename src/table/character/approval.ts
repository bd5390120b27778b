import type { GuidedView } from "../../contract/characters/growth.ts";
import { LIMITS } from "../../contract/common/limits.ts";
import { checkSheet } from "../../referee/sheets/check-sheet.ts";
import { ask, close, ownDecision } from "../decisions.ts";
import { ownCharacter } from "../lookup.ts";
import { get, NO_ORDERS } from "../state.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import { guidedBy } from "./guided.ts";
import { checkItems, makeItem } from "./inventory.ts";

export const createCharacter: Handler<"create-character"> = (turn, actor, body) => {
  const { sheet, items, gmNotes } = body;
  const memberId = actor.member.id;
  const own = Object.values(turn.state.characters).filter((character) => character.memberId === memberId);
  const living = own.filter((character) => character.sheet.track !== "dead").length;
  if (living > 0 && !turn.state.settings.severalCharacters) return { code: "one-character-only" };
  if (living >= LIMITS.charactersPerPlayer) return { code: "too-many", params: { limit: LIMITS.charactersPerPlayer } };
  const problem = checkSheet(sheet, "sheet") ?? checkItems(items, 0, "items");
  if (problem) return problem;
  const guided = body.guided && guidedBy(turn, body.guided, sheet);
  if (refused(guided)) return guided;

  const id = turn.world.newId();
  turn.emit({
    type: "character-created",
    character: {
      id,
      memberId,
      handOverId: null,
      status: "submitted",
      sheet,
      items: items.map((item) => makeItem(turn, item)),
      gmNotes,
      modifiers: [],
      conditions: [],
      orders: NO_ORDERS,
      fighter: null,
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
  handIn(turn, id, guided);
  return id;
};

export const reviewCharacter: Handler<"review-character"> = (turn, actor, { decisionId, verdict, note }) => {
  const decision = ownDecision(turn, actor, decisionId, "sheet-review");
  if (refused(decision)) return decision;
  if (verdict === "returned" && note === "") return { code: "required", field: "note" };

  close(turn, decision);
  const card = turn.write({ ...turn.card(decision.entryId, "review"), status: verdict, note });
  turn.emit({ type: "character-changed", id: card.character.id, changes: { status: verdict } });
  if (verdict === "returned") ask(turn, "sheet-returned", card.id, [card.character.id]);
  return null;
};

export const resubmitCharacter: Handler<"resubmit-character"> = (turn, actor, { decisionId }) => {
  const decision = ownDecision(turn, actor, decisionId, "sheet-returned");
  if (refused(decision)) return decision;
  close(turn, decision);
  const { character, guided } = turn.card(decision.entryId, "review");
  turn.emit({ type: "character-changed", id: character.id, changes: { status: "submitted" } });
  handIn(turn, character.id, guided);
  return null;
};

export const removeCharacter: Handler<"remove-character"> = (turn, actor, { characterId }) => {
  const character = ownCharacter(turn, actor, characterId);
  if (refused(character)) return character;
  if (character.status === "approved") return { code: "already-approved", params: { name: character.sheet.name } };

  for (const decision of Object.values(turn.state.decisions)) {
    const card = get(turn.state.open, decision.entryId);
    if (card.kind !== "review" || card.character.id !== characterId) continue;
    close(turn, decision);
    turn.write({ ...card, status: "discarded" });
  }
  turn.emit({ type: "character-removed", id: characterId });
  return null;
};

function handIn(turn: Turn, id: string, guided: GuidedView | null): void {
  const { memberId, sheet } = get(turn.state.characters, id);
  const card = turn.write({
    // Addressed to the member, who can then still read it if the character is discarded.
    ...turn.stamp({ sceneId: turn.state.logId, audience: [memberId] }),
    kind: "review",
    voided: false,
    character: { id, name: sheet.name },
    status: "submitted",
    note: "",
    guided,
  });
  ask(turn, "sheet-review", card.id, []);
}
