import type { ABSENCE_CARDS } from "../../contract/absence/cards.ts";
import type { ABSENCE_COMMANDS } from "../../contract/absence/commands.ts";
import { hasDefault } from "../../referee/options/decisions.ts";
import { usualWeaponNamed } from "../../referee/rolls/weapons.ts";
import { asBearer } from "../model/bearer.ts";
import { find } from "../model/by-id.ts";
import { visibleDecision } from "../model/decisions.ts";
import type { Feature } from "../model/feature.ts";
import { approvedCharacter, onlyReads } from "../model/lookup.ts";
import { refused } from "../model/transaction.ts";
import { canSeeSheet } from "../model/viewer.ts";
import { pick } from "../view/entry.ts";
import { answerPlayOut, endProposal, proposePlayOut } from "./agreement.ts";
import { applyDefault, threatBefore } from "./defaults.ts";

export const ABSENCE: Feature<typeof ABSENCE_COMMANDS, typeof ABSENCE_CARDS> = {
  handlers: {
    "settle-decision"(tx, actor, { decisionId }) {
      const decision = visibleDecision(tx, actor, decisionId);
      if (refused(decision)) return decision;
      if (!hasDefault(decision.kind)) return { code: "no-default" };
      // Defences are settled first, and a blow that stuns may close the action before its turn comes.
      while (find(tx.state.decisions, decisionId)) applyDefault(tx, threatBefore(tx, decision) ?? decision);
      return null;
    },
    "set-orders"(tx, actor, { characterId, orders }) {
      const character = approvedCharacter(tx, actor, characterId);
      if (refused(character)) return character;
      if (!canSeeSheet(actor, characterId)) return { code: "forbidden" };
      const { protect, fallback } = orders;
      const ally = protect && approvedCharacter(tx, actor, protect.allyId, "orders.protect.allyId");
      if (refused(ally)) return ally;
      if (ally?.id === characterId) return { code: "invalid-input", field: "orders.protect.allyId" };
      if (fallback?.kind === "attack" && !usualWeaponNamed(asBearer(character), fallback.name)) {
        return { code: "not-on-sheet", field: "orders.fallback", params: { name: fallback.name } };
      }
      tx.emit({ type: "character-changed", id: characterId, changes: { orders } });
      return null;
    },
    "propose-play-out": proposePlayOut,
    "answer-play-out": answerPlayOut,
    "mark-absent"(tx, actor, { memberId, absent }) {
      const member = find(tx.state.members, memberId);
      if (!member || (member.gone && !absent)) return { code: "not-found" };
      if (!actor.gm && memberId !== actor.member.id) return { code: "forbidden" };
      if (member.role === "reader") return onlyReads(member, "memberId");
      tx.emit({ type: "member-saved", member: { ...member, absent } });
      return null;
    },
  },
  cards: {
    "play-out": {
      view: (card, viewer) => ({
        ...pick(card, "kind", "status", "windowId", "answers", "rounds", "stop"),
        atRisk: viewer.gm ? card.atRisk : [],
      }),
      words: () => [],
      withdraw: (tx, card) => endProposal(tx, card, "withdrawn"),
    },
  },
};
