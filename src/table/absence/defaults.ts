import type { Orders } from "../../contract/absence/orders.ts";
import type { AttackOrder } from "../../contract/fights/fight.ts";
import { fallbackOf, threatTo } from "../../referee/options/action.ts";
import { type Expiring, hasDefault } from "../../referee/options/decisions.ts";
import { isPresent } from "../../referee/options/scenes.ts";
import { canPay } from "../../referee/options/xp.ts";
import { usualWeaponNamed } from "../../referee/rolls/weapons.ts";
import { companionFallsBack, threatToCompanion } from "../companions/actions.ts";
import { defendWith } from "../companions/rolls.ts";
import { standBy } from "../fights/manoeuvres.ts";
import { letBy, takeUp, taskOf } from "../fights/rolls.ts";
import { acceptIntrusion, refuseIntrusion } from "../intrusions/intrude.ts";
import { countAction } from "../ledger/effects.ts";
import { bearerOf } from "../model/bearer.ts";
import { find, get, listOf } from "../model/by-id.ts";
import { companionIn, foesOf, participant } from "../model/combatants.ts";
import { close, ownerOf, playersOf, withdraw } from "../model/decisions.ts";
import type { Character, Decision } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { splitEvenly } from "../recovery/feature.ts";
import { spendAction } from "../rolls/action.ts";
import { carryOut } from "../rolls/carry-out.ts";
import { commitFor, type Prepared } from "../rolls/commit.ts";
import { release, rollTogether } from "../rolls/hold.ts";
import { settle } from "../rolls/settle.ts";
import { endOffer } from "../tasks/offer.ts";
import { draw, interpose } from "../teamwork/feature.ts";
import { lapseReply } from "../turns/queue.ts";
import { endProposal } from "./agreement.ts";

const keepDie = (tx: Transaction, { entryId }: Decision): unknown => settle(tx, tx.card(entryId, "task"));

/** What happens when nobody answers. No default spends Effort or XP. */
const DEFAULTS: Readonly<Record<Expiring, (tx: Transaction, decision: Decision) => unknown>> = {
  intrusion: (tx, { entryId }) => acceptIntrusion(tx, tx.card(entryId, "intrusion"), "defaulted"),
  reroll: keepDie,
  "ally-reroll": close,
  "attack-effect": keepDie,
  recovery: (tx, { entryId }) => splitEvenly(tx, tx.card(entryId, "recovery")),
  initiative: rollFor,
  intercept: letBy,
  defence: rollFor,
  held: (tx, { entryId }) => release(tx, tx.card(entryId, "held")),
  join: close,
  offer: endOffer,
  "play-out": (tx, { entryId }) => endProposal(tx, tx.card(entryId, "play-out"), "lapsed"),
  action: fallBack,
  "companion-defence": defendWith,
  "companion-action": companionFallsBack,
  reply: lapseReply,
  effect: close,
  "free-intrusion": close,
};

/** Returns the decisions that the default opened for the same player. Those for others go in `tx.unforeseen`. */
export function applyDefault(tx: Transaction, decision: Decision): Decision[] {
  const { kind } = decision;
  if (!hasDefault(kind)) return [];
  for (const memberId of new Set(playersOf(tx.state, decision))) countLapse(tx, decision, memberId);
  const already = tx.asked.length;
  tx.as("default", () => DEFAULTS[kind](tx, decision));

  const silent = playersOf(tx.state, decision);
  const own: Decision[] = [];
  for (const asked of tx.asked.slice(already)) {
    if (playersOf(tx.state, asked).every((id) => silent.includes(id))) own.push(asked);
    else tx.unforeseen.add(asked.id);
  }
  return own;
}

/** These defaults write no card in the player's name, so a count is all that can tell them of it when they are back. */
export function countLapse(tx: Transaction, { kind, metIn }: Decision, id: string): void {
  if ((kind !== "reply" && kind !== "offer") || metIn) return;
  const { lapsed = { reply: 0, offer: 0 } } = get(tx.state.members, id);
  tx.emit({ type: "answer-lapsed", id, lapsed: { ...lapsed, [kind]: lapsed[kind] + 1 } });
}

/** As for a player in person, what a character has to meet comes before what they do. */
export function threatBefore(tx: Transaction, decision: Decision): Decision | undefined {
  const { kind, fightId } = decision;
  if (kind === "companion-action") return threatToCompanion(tx, decision.companionId);
  return kind === "action" && fightId !== null ? threatTo(participant(tx, ownerOf(decision), fightId)) : undefined;
}

/** Makes the roll that a decision asks for, with the Effort that an order allows. */
function rollFor(tx: Transaction, decision: Decision, effort?: NonNullable<Orders["defend"]>): void {
  const prepared = commitFor(tx, taskOf(tx, decision), effort);
  if (refused(prepared)) {
    (decision.kind === "intercept" ? letBy : withdraw)(tx, decision);
    return;
  }
  takeUp(tx, decision);
  carryOut(tx, prepared);
}

/** The attack that a character's orders have them make, on the first foe in reach. */
export function orderedAttack(tx: Transaction, characterId: string, sceneId: string): Prepared | null {
  const { orders, sheet } = get(tx.state.characters, characterId);
  const fallback = fallbackOf(sheet.track, orders.fallback);
  const weapon = fallback.kind === "attack" && usualWeaponNamed(bearerOf(tx.state, characterId), fallback.name);
  if (!weapon) return null;
  const place = { sceneId, audience: "everyone" } as const;
  for (const { id, status } of foesOf(tx.state, sceneId)) {
    const npc = find(tx.state.npcs, id);
    if (status !== "fighting" || npc?.kind === "object" || npc?.health === 0) continue;
    const attack = {
      weapon,
      targetIds: [id],
      meleeStat: "might",
      situations: [],
      damageEffort: 0,
    } satisfies AttackOrder;
    const prepared = commitFor(tx, { place, characterId, roll: { kind: "attack", attack } });
    if (!refused(prepared)) return prepared;
  }
  return null;
}

/** The player's fallback if it can be done, and otherwise guard. */
function fallBack(tx: Transaction, action: Decision): void {
  const characterId = ownerOf(action);
  const { orders, sheet } = get(tx.state.characters, characterId);
  const { sceneId, audience } = tx.card(action.entryId, "round");
  const place = { sceneId, audience };
  const fallback = fallbackOf(sheet.track, orders.fallback);
  const attack = orderedAttack(tx, characterId, sceneId);
  const spent = spendAction(tx, action);
  if (attack) {
    tx.as("order", () => rollTogether(tx, attack, spent));
    return;
  }
  const kind = fallback.kind === "pass" ? "pass" : "guard";
  tx.as(orders.fallback?.kind === "pass" ? "order" : "default", () =>
    standBy(tx, place, characterId, { kind, note: "" }, [...spent, ...countAction(tx, characterId, sceneId)]),
  );
}

/** Answers the first of these decisions that a standing order applies to, and says whether there was one. */
export function followOrders(tx: Transaction, decisions: readonly Decision[]): boolean {
  const protectors = listOf(tx.state.characters).filter(({ orders }) => orders.protect !== null);
  return tx.as("order", () => decisions.some((decision) => followOrder(tx, decision, protectors)));
}

function followOrder(tx: Transaction, decision: Decision, protectors: readonly Character[]): boolean {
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
    case "companion-defence": {
      // defence.surprise: a blow that simply hits leaves nothing to decide.
      const hits = tx.card(decision.entryId, "companion").strike?.surprise === "hits";
      const atOnce = hits || companionIn(tx.state, decision.companionId)?.orders?.defend === true;
      if (atOnce) tx.as(hits ? null : "order", () => defendWith(tx, decision));
      return atOnce;
    }
    default:
      return false;
  }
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
