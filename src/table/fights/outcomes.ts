import { extraActions } from "../../referee/effects/figures.ts";
import { losesAction } from "../../referee/effects/running.ts";
import { fromCondition } from "../../referee/effects/shorthand.ts";
import { plainTerms } from "../../referee/rolls/terms.ts";
import { contestTotal, succeeded } from "../../rules/index.ts";
import { retarget } from "../ledger/aim.ts";
import { changeCombatant, shiftHealth } from "../ledger/apply.ts";
import { effectsOn, loseAction, startEffect } from "../ledger/effects.ts";
import { type Falls, joined } from "../ledger/fall.ts";
import { blowOn, hit, isWithheld, NO_HARM, workedHarm, wound } from "../ledger/harm.ts";
import { bearerOf } from "../model/bearer.ts";
import { find } from "../model/by-id.ts";
import type { Intent } from "../model/cards.ts";
import { fightIn, foeIn, ledBy } from "../model/combatants.ts";
import { decisionsOn, giveAction } from "../model/decisions.ts";
import type { Delta } from "../model/deltas.ts";
import type { Followed } from "../model/feature.ts";
import type { Fight } from "../model/state.ts";
import type { AttackPurpose, Purpose, TaskCard } from "../model/task.ts";
import type { Transaction } from "../model/transaction.ts";
import { dealtTo, didDamage, marksOn } from "../rolls/card.ts";
import { followHit } from "../rolls/effects.ts";
import { perform } from "./npc-actions.ts";
import { declare, followUp } from "./strike.ts";

// What follows from each kind of roll in a fight, once it is settled.

/** During a correction, it is the replay that decides who falls and who is left with a condition. */
export function attackFollows(tx: Transaction, card: TaskCard, attack: AttackPurpose): Followed {
  const falls: Falls[] = [];
  const purpose = { ...attack, pincered: attack.team === "pincer" && attack.partnerDamaged && didDamage(card) };
  const targets = purpose.targets.map((target, index) => {
    const { id } = target.npc;
    const stands = (): boolean => (find(tx.state.npcs, id)?.health ?? 0) > 0;
    const stood = stands();
    falls.push({ applied: shiftHealth(tx, id, 0 - dealtTo(card, purpose, index), card.sceneId), fallen: [] });
    if (stands() && !tx.past) falls.push(marksOn(tx, card, purpose, index));
    return { ...target, felled: stood && !stands() };
  });
  const { applied, fallen } = joined([...falls, followHit(tx, card, purpose)]);
  return { purpose: { ...purpose, targets, ...(purpose.onHit && { fallen }) }, consequences: applied };
}

/** fight.ability: the other PC now has this total to match. */
export function contestFollows(
  tx: Transaction,
  card: TaskCard,
  { target, stat, harm, minimum }: Extract<Purpose, { kind: "contest" }>,
): Followed {
  if (tx.sheet(target.id).track === "dead") return {};
  const strike = declare(tx, card, {
    attacker: { id: card.characterId, name: tx.sheet(card.characterId).name },
    characterId: target.id,
    terms: { ...plainTerms(card.terms.title, stat, 0), difficulty: 0 },
    modifiers: [],
    opposed: contestTotal(card.result),
    area: false,
    surprise: null,
    follows: false,
    determined: false,
    harm: { ...harm, damage: harm.damage === 0 ? minimum : card.result.damage },
    minimum,
    next: null,
    applied: [],
  });
  return { spawned: [strike.id] };
}

/** defence.roll; fight.area for the damage that a successful defence still takes. */
export function defenceFollows(
  tx: Transaction,
  card: TaskCard,
  purpose: Extract<Purpose, { kind: "defence" }>,
  again: boolean,
): Followed {
  const { characterId } = card;
  const wasHit = !succeeded(card.result.outcome);
  const { attacker, terms, harm: declared } = purpose.strike;
  const strike = wasHit ? { ...purpose.strike, harm: workedHarm(tx, declared, attacker) } : purpose.strike;
  const dealer = { attacker, label: terms.title };
  const harm = wasHit ? strike.harm : { ...NO_HARM, kind: strike.harm.kind, damage: strike.minimum };
  const blow = blowOn(tx, characterId, harm, 0, strike.ticked);
  const withheld = isWithheld(tx, characterId, blow)
    ? [hit(tx, card, { characterId, ...dealer, cause: "defence", blow }).id]
    : [];
  const dealt =
    withheld.length === 0 && (wasHit || strike.minimum > 0) ? wound(tx, card, characterId, blow, dealer) : null;
  return {
    purpose: { ...purpose, strike, wound: dealt?.wound ?? null },
    consequences: dealt?.applied ?? [],
    spawned: [...withheld, ...followUp(tx, strike, { id: card.id, characterId }, wasHit, again)],
  };
}

/** A PC's one action of a window, and those that effects add, unless they are stunned. */
export function startTurn(tx: Transaction, fight: Fight, characterId: string): Delta[] {
  if (losesAction(effectsOn(tx, characterId))) return loseAction(tx, characterId);
  // fight.companion: it may have fallen, or have just gone with the effect that called it.
  if (!find(tx.state.characters, characterId))
    return find(tx.state.npcs, characterId)?.health ? giveAction(tx, fight, characterId) : [];
  const length = 1 + extraActions(bearerOf(tx.state, characterId));
  return Array.from({ length }, () => giveAction(tx, fight, characterId)).flat();
}

/** fight.initiative decides only who acts in the opening window. */
export function initiativeFollows(
  tx: Transaction,
  { characterId, sceneId, windowId }: TaskCard,
  early: boolean,
): Followed {
  const fight = fightIn(tx.state, characterId, sceneId);
  if (!fight || fight.windowId !== windowId) return {};
  // fight.companion: one goes when its character does.
  const consequences = ledBy(tx.state, characterId, sceneId).flatMap(({ id }) => [
    ...changeCombatant(tx, id, { initiative: early ? "early" : "late" }),
    ...(early ? startTurn(tx, fight, id) : []),
  ]);
  return { consequences };
}

/** fight.intercept: the NPC got by, and does what it meant to, if its turn is not over by now. */
export function interceptFollows(tx: Transaction, card: TaskCard, intents: readonly Intent[]): Followed {
  const current = find(tx.state.fights, card.sceneId)?.windowId === card.windowId;
  return current ? { spawned: intents.flatMap((intent) => perform(tx, card.sceneId, intent)) } : {};
}

/** team.draw: too late if the ally has rolled meanwhile. */
export function drawFollows(tx: Transaction, card: TaskCard, strikeId: string): Followed {
  if (decisionsOn(tx.state, strikeId, "defence").length === 0) return {};
  const strike = tx.card(strikeId, "strike");
  if (strike.contested || strike.characterId === card.characterId) return {};
  const turned = retarget(tx, strike, card.characterId);
  // Outside a fight no NPC turn would ever end it, so it lasts until the drawer's next action.
  const lasts = card.windowId === null ? { actions: 1 } : { turns: 0 };
  const exposed =
    strike.drawnFromId === null ? startEffect(tx, card, card.characterId, fromCondition("exposed", lasts)) : [];
  return { consequences: [...turned, ...exposed] };
}

/** fight.chase. Outside a fight there are no positions, and the card says it all. */
export function chaseFollows(
  tx: Transaction,
  { characterId, sceneId, terms }: TaskCard,
  goal: "catch" | "escape",
): Followed {
  if (!fightIn(tx.state, characterId, sceneId)) return {};
  if (goal === "escape") {
    const leaving = ledBy(tx.state, characterId, sceneId);
    return { consequences: leaving.flatMap(({ id }) => changeCombatant(tx, id, { status: "escaped" })) };
  }
  const foe = terms.npc && foeIn(tx.state, terms.npc.id, sceneId);
  if (!foe) return {};
  const status = foe.status === "fled" ? "fighting" : foe.status;
  const distances = { ...foe.distances, [characterId]: "immediate" as const };
  return { consequences: changeCombatant(tx, foe.id, { status, distances }) };
}
