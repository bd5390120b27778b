import { plainTerms } from "../../referee/rolls/foes.ts";
import { blowAt } from "../../referee/rolls/harm.ts";
import { contestTotal, succeeded, throughArmor } from "../../rules/index.ts";
import { addCondition, shiftHealth } from "../ledger/apply.ts";
import type { Delta } from "../ledger/delta.ts";
import { find } from "../state.ts";
import type { AttackPurpose, Purpose, TaskCard } from "../task/card.ts";
import type { Followed } from "../task/consequences.ts";
import type { Turn } from "../turn.ts";
import { afflict, condition } from "./conditions.ts";
import { hit, isWithheld, NO_HARM, wound } from "./harm.ts";
import { declare, followUp } from "./strike.ts";

// What follows from a settled attack or defence.

/** Before Armor. Covering fire, and an ability that does no damage, get none from the die either. */
export function damageTo({ hits }: TaskCard, purpose: AttackPurpose, index: number): number {
  return purpose.team === "covering-fire" || purpose.damage === 0 ? 0 : (hits[index]?.damage ?? 0);
}

export function didDamage(card: TaskCard): boolean {
  const { purpose } = card;
  return (
    purpose.kind === "attack" && purpose.targets.some(({ armor }, index) => damageTo(card, purpose, index) > armor)
  );
}

/** The ids of the foes that it damages, as far as a player can tell. */
export function mayHurt(card: TaskCard): string[] {
  const { purpose } = card;
  if (purpose.kind !== "attack") return [];
  return purpose.targets.filter((_, index) => damageTo(card, purpose, index) > 0).map(({ npc }) => npc.id);
}

/** roll.reroll: no other die could do anything for an attack whose targets have all fallen. */
export function isMoot({ state }: Turn, { purpose }: TaskCard): boolean {
  return purpose.kind === "attack" && purpose.targets.every(({ npc }) => !find(state.npcs, npc.id)?.health);
}

/** In the past, who falls and who is left with a condition is told by the replay. */
export function attackFollows(turn: Turn, card: TaskCard, attack: AttackPurpose): Followed {
  const consequences: Delta[] = [];
  const purpose = { ...attack, pincered: attack.team === "pincer" && attack.partnerDamaged && didDamage(card) };
  const targets = purpose.targets.map((target, index) => {
    const { id } = target.npc;
    const stands = (): boolean => (find(turn.state.npcs, id)?.health ?? 0) > 0;
    const stood = stands();
    consequences.push(
      ...shiftHealth(turn, id, 0 - throughArmor(damageTo(card, purpose, index), target.armor), card.sceneId),
    );
    if (stands() && !turn.past) consequences.push(...marksOn(turn, card, purpose, index));
    return { ...target, felled: stood && !stands() };
  });
  return { purpose: { ...purpose, targets }, consequences };
}

/** The conditions that an attack leaves on one of its targets, who is still standing. */
export function marksOn(turn: Turn, card: TaskCard, purpose: AttackPurpose, index: number): Delta[] {
  const id = purpose.targets[index]?.npc.id ?? "";
  const marks: Delta[] = [];
  if (succeeded(card.hits[index]?.outcome ?? "failure")) {
    if (purpose.team === "covering-fire") marks.push(...addCondition(turn, id, condition(turn, card, "pinned")));
    else if (purpose.inflicts) marks.push(...afflict(turn, card, id, purpose.inflicts));
  }
  if (purpose.pincered) marks.push(...addCondition(turn, id, condition(turn, card, "pincered")));
  return marks;
}

/** fight.ability: the other PC now has this total to match. */
export function contestFollows(
  turn: Turn,
  card: TaskCard,
  { target, stat, harm, minimum }: Extract<Purpose, { kind: "contest" }>,
): Followed {
  if (turn.sheet(target.id).track === "dead") return {};
  const strike = declare(turn, card, {
    attacker: { id: card.characterId, name: turn.sheet(card.characterId).name },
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
  turn: Turn,
  card: TaskCard,
  purpose: Extract<Purpose, { kind: "defence" }>,
  again: boolean,
): Followed {
  const { characterId } = card;
  const { strike } = purpose;
  const wasHit = !succeeded(card.result.outcome);
  const harm = wasHit ? strike.harm : { ...NO_HARM, kind: strike.harm.kind, damage: strike.minimum };
  const blow = blowAt(turn.sheet(characterId), harm);
  const withheld = isWithheld(turn, characterId, blow)
    ? [
        hit(turn, card, { characterId, attacker: strike.attacker, cause: "defence", label: strike.terms.title, blow })
          .id,
      ]
    : [];
  const dealt = withheld.length === 0 && (wasHit || strike.minimum > 0) ? wound(turn, card, characterId, blow) : null;
  return {
    purpose: { ...purpose, wound: dealt?.wound ?? null },
    consequences: dealt?.applied ?? [],
    spawned: [...withheld, ...followUp(turn, strike, { id: card.id, characterId }, wasHit, again)],
  };
}
