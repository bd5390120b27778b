import { damageWith, isSpentBy, type Occasion, whatBears } from "../../referee/effects/bearing.ts";
import { npcArmor } from "../../referee/effects/figures.ts";
import { levelFor } from "../../referee/rolls/terms.ts";
import { isNamedIn } from "../../referee/text/fold.ts";
import {
  assessTask,
  companionModifiers,
  D20,
  type Modifier,
  resolveTask,
  succeeded,
  surprised,
  throughArmor,
} from "../../rules/index.ts";
import { shiftHealth } from "../ledger/apply.ts";
import { aimAtCompanion, companionCard } from "../ledger/companions.ts";
import { afflict, endEffects } from "../ledger/effects.ts";
import { leaveEffects, NO_HARM, workedHarm } from "../ledger/harm.ts";
import { undo } from "../ledger/reverse.ts";
import { stepsOf } from "../ledger/steps.ts";
import { find, get } from "../model/by-id.ts";
import type { CompanionCard, Place } from "../model/cards.ts";
import { companionIn, isRanged } from "../model/combatants.ts";
import { close } from "../model/decisions.ts";
import type { Delta } from "../model/deltas.ts";
import type { Companion, Decision, Npc } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { dependentsOf, replayCards, voidCard } from "../rolls/revise.ts";

// fight.companion: a roll of one is settled as its die falls, since it has no Effort, reroll or special result.

type Roll = NonNullable<CompanionCard["roll"]>;
type Terms = Pick<Roll, "difficulty" | "modifiers" | "secret">;

/** A die that has been `drawn` for it is used again. */
function rolled(tx: Transaction, terms: Terms, drawn: number | null = null): Roll {
  const task = { difficulty: terms.difficulty, modifiers: terms.modifiers };
  const natural = drawn ?? (assessTask(task).outcome === "roll" ? (tx.world.natural ?? tx.world.dice(D20)) : null);
  const result = resolveTask(task, natural ?? undefined);
  if (result.outcome === "refused") throw new Error(`A companion's roll was refused: ${result.field}`);
  return { ...terms, drawn: natural, die: result.die, outcome: result.outcome, target: result.target };
}

/** What runs on an NPC gives to a roll, and the ending of what was good for just this one. */
function bearing(tx: Transaction, npc: Npc, occasion: Occasion): { modifiers: Modifier[]; spent: Delta[] } {
  const known = npc.effects.filter(({ secretOf }) => secretOf === undefined);
  const spent = endEffects(tx, npc.id, (held) => known.includes(held) && isSpentBy(held, occasion));
  return { modifiers: whatBears(known, occasion), spent };
}

/** The roll and its blow. It takes a step even on a miss, so that a correction has a moment to put a hit in. */
function landed(tx: Transaction, card: CompanionCard): CompanionCard {
  const { blow, roll, deed, sceneId } = card;
  if (!blow) return tx.write(card);
  const hits = roll === null || succeeded(roll.outcome) === (deed.kind === "attack");
  const dealer = { attacker: card.strike?.attacker ?? card.companion, label: card.strike?.terms.title ?? "" };
  const harm = hits ? workedHarm(tx, blow.harm, dealer.attacker) : { ...NO_HARM, damage: blow.minimum };
  const { damage, inflicts, effects } = harm;
  const dealt = throughArmor(damage, blow.armor);
  const stands = (): boolean => (find(tx.state.npcs, blow.targetId)?.health ?? 0) > 0;
  const stood = stands();
  const consequences = shiftHealth(tx, blow.targetId, 0 - dealt, sceneId);
  if (tx.past || stands()) {
    consequences.push(
      ...(inflicts ? afflict(tx, card, blow.targetId, inflicts) : []),
      ...leaveEffects(tx, card, blow.targetId, harm, dealer, false),
    );
  }
  const left = { ...(inflicts && { inflicts }), ...(effects && { effects }) };
  const wound = hits || damage > 0 ? { damage, dealt, felled: stood && !stands(), ...left } : null;
  return tx.write({ ...card, blow: hits ? { ...blow, harm } : blow, wound, consequences });
}

/** `spend` takes its action, which may end a daze that has still to hinder this roll. */
export function attackWith(tx: Transaction, place: Place, who: Companion, foe: Npc, spend: () => Delta[]): string {
  const occasion = { part: "action", stat: "might", kinds: ["attack", isRanged(who) ? "ranged" : "melee"] } as const;
  const own = bearing(tx, who, occasion);
  const theirs = bearing(tx, foe, { part: "against", stat: "might", kinds: ["defence"] });
  const deed = { kind: "attack", npc: { id: foe.id, name: foe.name } } as const;
  const card = companionCard(tx, place, who, { deed, applied: [...own.spent, ...theirs.spent, ...spend()] });
  const roll = rolled(tx, {
    difficulty: levelFor(foe, "attacked"),
    modifiers: [...companionModifiers(levelFor(who, "attacking")), ...own.modifiers, ...theirs.modifiers],
    secret: !foe.levelRevealed,
  });
  const harm = { ...NO_HARM, damage: damageWith(who.damage, who.effects, occasion) };
  const blow = { targetId: foe.id, harm, minimum: 0, armor: npcArmor(foe, "might"), revealed: foe.healthRevealed };
  return landed(tx, { ...card, roll, blow }).id;
}

/** defence.roll, defence.surprise */
export function defendWith(tx: Transaction, decision: Decision): string {
  const attack = tx.card(decision.entryId, "companion");
  const { strike, deed } = attack;
  const who = companionIn(tx.state, attack.companion.id);
  if (!who || !strike || deed.kind !== "attacked") throw new Error(`${decision.id} asks no companion to defend`);
  close(tx, decision);
  tx.write({ ...attack, deed: { ...deed, status: "answered" } });

  const { terms, harm, minimum, surprise } = strike;
  const own = surprise === "hits" ? null : bearing(tx, who, { part: "defence", stat: terms.stat });
  const defence = { kind: "defence", npc: deed.npc, title: deed.title } as const;
  const card = companionCard(tx, attack, who, {
    deed: defence,
    strike,
    sourceId: attack.id,
    applied: own?.spent ?? [],
  });
  const favours = [...companionModifiers(levelFor(who, "attacked")), ...(own?.modifiers ?? [])];
  const counted = surprise ? surprised(favours).filter((each) => !each.suppressedBy) : favours;
  const modifiers = [...counted, ...strike.modifiers];
  const roll = own && rolled(tx, { difficulty: terms.difficulty, modifiers, secret: terms.disclosure !== "open" });
  const blow = { targetId: who.id, harm, minimum, armor: npcArmor(who, harm.kind), revealed: true };
  followUp(tx, landed(tx, { ...card, roll, blow }));
  return card.id;
}

/** defence.double */
function followUp(tx: Transaction, card: CompanionCard): void {
  const { strike, roll } = card;
  if (!strike?.next) return;
  const { stat, harm, modifiers, onlyOnHit } = strike.next;
  const made = dependentsOf(tx, card);
  const who = companionIn(tx.state, card.companion.id);
  if (onlyOnHit && roll && succeeded(roll.outcome)) for (const second of made) voidCard(tx, second, null);
  else if (made.length === 0 && who && who.health > 0) {
    const second = { terms: { ...strike.terms, stat }, harm, modifiers, minimum: 0, next: null, follows: true };
    const surprise = strike.surprise === "unaware" ? strike.surprise : null;
    aimAtCompanion(tx, card.sceneId, who, { ...strike, ...second, surprise, sourceId: card.id });
  }
}

/** A task that the GM has just rated. */
export function rollTask(tx: Transaction, card: CompanionCard, rating: Omit<Terms, "modifiers">): string {
  const who = get(tx.state.npcs, card.companion.id);
  const title = card.deed.kind === "task" ? card.deed.title : "";
  const own = bearing(tx, who, { part: "action", stat: "might", names: (task) => isNamedIn(title, task) });
  const modifiers = [...companionModifiers(levelFor(who, null, title)), ...own.modifiers];
  return tx.write({ ...card, roll: rolled(tx, { ...rating, modifiers }), applied: [...card.applied, ...own.spent] }).id;
}

/** Resolves a roll again at another difficulty, with the same die. */
export function rerateCompanion(tx: Transaction, before: CompanionCard, roll: Roll, difficulty: number): CompanionCard {
  const { id, consequences } = before;
  const again = rolled(tx, { difficulty, modifiers: roll.modifiers, secret: roll.secret }, roll.drawn);
  const step = stepsOf(before)[0]?.step;
  if (step === undefined || succeeded(again.outcome) === succeeded(roll.outcome))
    return tx.write({ ...before, roll: again });
  undo(tx, id, consequences);
  tx.inPast({ cardId: id, step }, () => landed(tx, { ...before, roll: again }));
  replayCards(tx);
  followUp(tx, tx.card(id, "companion"));
  replayCards(tx);
  return tx.card(id, "companion");
}
