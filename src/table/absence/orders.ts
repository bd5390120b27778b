import type { Orders } from "../../contract/absence/orders.ts";
import { findNamed } from "../../referee/rolls/skills.ts";
import { REFUSAL_XP } from "../../rules/index.ts";
import { ownerOf } from "../decisions.ts";
import { acceptIntrusion, refuseIntrusion } from "../intrusion/intrude.ts";
import { approvedCharacter, isPresent } from "../lookup.ts";
import { type Character, type Decision, find, get } from "../state.ts";
import { draw } from "../teamwork/draw.ts";
import { interpose } from "../teamwork/interpose.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import { canSeeSheet } from "../view/viewer.ts";
import { rollFor } from "./defaults.ts";

export const setOrders: Handler<"set-orders"> = (turn, actor, { characterId, orders }) => {
  const character = approvedCharacter(turn, actor, characterId);
  if (refused(character)) return character;
  if (!canSeeSheet(actor, characterId)) return { code: "forbidden" };
  const { protect, fallback } = orders;
  const ally = protect && approvedCharacter(turn, actor, protect.allyId, "orders.protect.allyId");
  if (refused(ally)) return ally;
  if (ally?.id === characterId) return { code: "invalid-input", field: "orders.protect.allyId" };
  if (fallback?.kind === "attack" && !findNamed(character.sheet.attacks, fallback.name)) {
    return { code: "not-on-sheet", field: "orders.fallback", params: { name: fallback.name } };
  }
  turn.emit({ type: "character-changed", id: characterId, changes: { orders } });
  return null;
};

export const markAbsent: Handler<"mark-absent"> = (turn, actor, { memberId, absent }) => {
  const member = find(turn.state.members, memberId);
  if (!member || (member.gone && !absent)) return { code: "not-found" };
  if (!actor.gm && memberId !== actor.member.id) return { code: "forbidden" };
  turn.emit({ type: "member-saved", member: { ...member, absent } });
  return null;
};

/** Answers the first of these decisions that a standing order applies to, and says whether there was one. */
export function followOrders(turn: Turn, decisions: readonly Decision[]): boolean {
  const protectors = Object.values(turn.state.characters).filter(({ orders }) => orders.protect !== null);
  return decisions.some((decision) => followOrder(turn, decision, protectors));
}

function followOrder(turn: Turn, decision: Decision, protectors: readonly Character[]): boolean {
  return turn.as("order", () => {
    switch (decision.kind) {
      case "intrusion":
        return answerIntrusion(turn, decision);
      case "initiative":
      case "intercept": {
        const ordered = ordersOf(turn, decision)[decision.kind];
        if (ordered) rollFor(turn, decision);
        return ordered;
      }
      case "defence": {
        if (protectors.length > 0 && protect(turn, decision, protectors)) return true;
        const { defend } = ordersOf(turn, decision);
        if (defend) rollFor(turn, decision, defend);
        return defend !== null;
      }
      default:
        return false;
    }
  });
}

function ordersOf({ state }: Turn, decision: Decision): Orders {
  return get(state.characters, ownerOf(decision)).orders;
}

function answerIntrusion(turn: Turn, decision: Decision): boolean {
  const { intrusions } = ordersOf(turn, decision);
  const card = { ...turn.card(decision.entryId, "intrusion"), by: "order" } as const;
  if (intrusions === "accept") acceptIntrusion(turn, card, "accepted");
  else if (intrusions === "refuse" && turn.sheet(card.characterId).xp >= REFUSAL_XP) refuseIntrusion(turn, card);
  else return false;
  return true;
}

/** Drawing the attack comes before interposing. An order never cancels another's drawing, nor undoes it. */
function protect(turn: Turn, { entryId }: Decision, protectors: readonly Character[]): boolean {
  const strike = turn.card(entryId, "strike");
  if (strike.drawnFromId !== null) return false;
  const ordered = (how: "draw" | "interpose"): string[] =>
    protectors
      .filter(
        ({ id, orders }) =>
          orders.protect?.how === how &&
          orders.protect.allyId === strike.characterId &&
          isPresent(turn.state, id, strike.sceneId),
      )
      .map(({ id }) => id);
  return (
    ordered("draw").some((id) => !refused(draw(turn, strike, id, null))) ||
    ordered("interpose").some((id) => !refused(interpose(turn, strike, id)))
  );
}
