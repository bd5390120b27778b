import type { Orders } from "../../contract/absence/orders.ts";
import { isPresent } from "../../referee/options/scenes.ts";
import { canPay } from "../../referee/options/sheets.ts";
import { findNamed } from "../../referee/rolls/skills.ts";
import { acceptIntrusion, refuseIntrusion } from "../intrusions/intrude.ts";
import { ownerOf } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import { approvedCharacter } from "../model/lookup.ts";
import { type Character, type Decision, find, get } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { canSeeSheet } from "../model/viewer.ts";
import { draw, interpose } from "../teamwork/protect.ts";
import { rollFor } from "./defaults.ts";

export const setOrders: Handler<"set-orders"> = (tx, actor, { characterId, orders }) => {
  const character = approvedCharacter(tx, actor, characterId);
  if (refused(character)) return character;
  if (!canSeeSheet(actor, characterId)) return { code: "forbidden" };
  const { protect, fallback } = orders;
  const ally = protect && approvedCharacter(tx, actor, protect.allyId, "orders.protect.allyId");
  if (refused(ally)) return ally;
  if (ally?.id === characterId) return { code: "invalid-input", field: "orders.protect.allyId" };
  if (fallback?.kind === "attack" && !findNamed(character.sheet.attacks, fallback.name)) {
    return { code: "not-on-sheet", field: "orders.fallback", params: { name: fallback.name } };
  }
  tx.emit({ type: "character-changed", id: characterId, changes: { orders } });
  return null;
};

export const markAbsent: Handler<"mark-absent"> = (tx, actor, { memberId, absent }) => {
  const member = find(tx.state.members, memberId);
  if (!member || (member.gone && !absent)) return { code: "not-found" };
  if (!actor.gm && memberId !== actor.member.id) return { code: "forbidden" };
  tx.emit({ type: "member-saved", member: { ...member, absent } });
  return null;
};

/** Answers the first of these decisions that a standing order applies to, and says whether there was one. */
export function followOrders(tx: Transaction, decisions: readonly Decision[]): boolean {
  const protectors = Object.values(tx.state.characters).filter(({ orders }) => orders.protect !== null);
  return decisions.some((decision) => followOrder(tx, decision, protectors));
}

function followOrder(tx: Transaction, decision: Decision, protectors: readonly Character[]): boolean {
  return tx.as("order", () => {
    switch (decision.kind) {
      case "intrusion":
        return answerIntrusion(tx, decision);
      case "initiative":
      case "intercept": {
        const ordered = ordersOf(tx, decision)[decision.kind];
        if (ordered) rollFor(tx, decision);
        return ordered;
      }
      case "defence": {
        if (protectors.length > 0 && protect(tx, decision, protectors)) return true;
        const { defend } = ordersOf(tx, decision);
        if (defend) rollFor(tx, decision, defend);
        return defend !== null;
      }
      default:
        return false;
    }
  });
}

function ordersOf({ state }: Transaction, decision: Decision): Orders {
  return get(state.characters, ownerOf(decision)).orders;
}

function answerIntrusion(tx: Transaction, decision: Decision): boolean {
  const { intrusions } = ordersOf(tx, decision);
  const card = { ...tx.card(decision.entryId, "intrusion"), by: "order" } as const;
  if (intrusions === "accept") acceptIntrusion(tx, card, "accepted");
  else if (intrusions === "refuse" && canPay(tx.sheet(card.characterId), "refusal")) refuseIntrusion(tx, card);
  else return false;
  return true;
}

/** Drawing the attack comes before interposing. An order never cancels another's drawing, nor undoes it. */
function protect(tx: Transaction, { entryId }: Decision, protectors: readonly Character[]): boolean {
  const strike = tx.card(entryId, "strike");
  if (strike.drawnFromId !== null) return false;
  const ordered = (how: "draw" | "interpose"): string[] =>
    protectors
      .filter(
        ({ id, orders }) =>
          orders.protect?.how === how &&
          orders.protect.allyId === strike.characterId &&
          isPresent(find(tx.state.scenes, strike.sceneId), id),
      )
      .map(({ id }) => id);
  return (
    ordered("draw").some((id) => !refused(draw(tx, strike, id, null))) ||
    ordered("interpose").some((id) => !refused(interpose(tx, strike, id)))
  );
}
