import { plainTerms } from "../../referee/rolls/foes.ts";
import { blowAt } from "../../referee/rolls/harm.ts";
import { contestTotal, succeeded, throughArmor } from "../../rules/index.ts";
import { shiftHealth } from "../ledger/apply.ts";
import { hit, isWithheld, NO_HARM, wound } from "../ledger/harm.ts";
import type { Delta } from "../model/deltas.ts";
import type { Followed } from "../model/feature.ts";
import { find } from "../model/state.ts";
import type { AttackPurpose, Purpose, TaskCard } from "../model/task.ts";
import type { Transaction } from "../model/transaction.ts";
import { damageTo, didDamage, marksOn } from "../rolls/damage.ts";
import { declare, followUp } from "./strike.ts";

// What follows from a settled attack or defence.

/** In the past, who falls and who is left with a condition is told by the replay. */
export function attackFollows(tx: Transaction, card: TaskCard, attack: AttackPurpose): Followed {
  const consequences: Delta[] = [];
  const purpose = { ...attack, pincered: attack.team === "pincer" && attack.partnerDamaged && didDamage(card) };
  const targets = purpose.targets.map((target, index) => {
    const { id } = target.npc;
    const stands = (): boolean => (find(tx.state.npcs, id)?.health ?? 0) > 0;
    const stood = stands();
    consequences.push(
      ...shiftHealth(tx, id, 0 - throughArmor(damageTo(card, purpose, index), target.armor), card.sceneId),
    );
    if (stands() && !tx.past) consequences.push(...marksOn(tx, card, purpose, index));
    return { ...target, felled: stood && !stands() };
  });
  return { purpose: { ...purpose, targets }, consequences };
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
  const { strike } = purpose;
  const wasHit = !succeeded(card.result.outcome);
  const harm = wasHit ? strike.harm : { ...NO_HARM, kind: strike.harm.kind, damage: strike.minimum };
  const blow = blowAt(tx.sheet(characterId), harm);
  const withheld = isWithheld(tx, characterId, blow)
    ? [hit(tx, card, { characterId, attacker: strike.attacker, cause: "defence", label: strike.terms.title, blow }).id]
    : [];
  const dealt = withheld.length === 0 && (wasHit || strike.minimum > 0) ? wound(tx, card, characterId, blow) : null;
  return {
    purpose: { ...purpose, wound: dealt?.wound ?? null },
    consequences: dealt?.applied ?? [],
    spawned: [...withheld, ...followUp(tx, strike, { id: card.id, characterId }, wasHit, again)],
  };
}
