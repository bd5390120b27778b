import { isSpentBy, modifiersOf, whatBears } from "../../referee/effects/bearing.ts";
import { drawAmount, type Worked, workOut } from "../../referee/effects/falling.ts";
import { isMomentary } from "../../referee/effects/running.ts";
import { itemSource } from "../../referee/effects/sources.ts";
import { type Joined, wielded } from "../../referee/rolls/joining.ts";
import { asCounted } from "../../referee/rolls/offers.ts";
import { findNamed } from "../../referee/rolls/skills.ts";
import { attacksOf, type Weapon } from "../../referee/rolls/weapons.ts";
import { type Effect, type Modifier, recipientOf, succeeded } from "../../rules/index.ts";
import { shift } from "../ledger/apply.ts";
import { type Falls, fall, joined } from "../ledger/fall.ts";
import { shiftGear, useUpItem } from "../ledger/goods.ts";
import { askGm } from "../ledger/questions.ts";
import { isSecret } from "../model/bearer.ts";
import { get } from "../model/by-id.ts";
import type { Use } from "../model/cards.ts";
import type { Delta } from "../model/deltas.ts";
import { understands } from "../model/goods.ts";
import { alliesAt } from "../model/lookup.ts";
import type { AttackPurpose, OnHit, TaskCard } from "../model/task.ts";
import type { Transaction } from "../model/transaction.ts";
import type { Prepared } from "./commit.ts";

// effect.apply. A plan says what the effects on a roll come to as far as its player knows. Here they are made good.

/** Something that joins a roll, under the name that its card may give it. */
interface Joining extends Joined {
  readonly origin: OnHit["origin"];
}

/** The effects on a roll once their dice are drawn and what its player does not know is added. */
export interface Settled {
  readonly weapon: Weapon | null;
  readonly added: NonNullable<TaskCard["added"]>;
  readonly drawn: readonly Modifier[];
  readonly secret: readonly Modifier[];
  /** The ids of the secret effects that were good for this roll only. */
  readonly spends: readonly string[];
  readonly joining: readonly Joining[];
}

export function settleEffects(tx: Transaction, prepared: Prepared): Settled {
  const { task, frame, plan, commitment } = prepared;
  const { characterId } = task;
  const character = get(tx.state.characters, characterId);
  const occasion = { ...frame.occasion, ticked: commitment.ticked ?? [] };
  const scale = { level: 0, tier: character.sheet.tier };
  const draw = (effect: Effect): Effect => workOut(tx.world.dice, effect, scale).effect;

  const unknown = unknownWeapon(tx, prepared);
  const armed = unknown?.weapon ?? frame.attack?.weapon ?? null;
  const weapon = armed?.rolled
    ? { ...armed, damage: Math.max(0, drawAmount(tx.world.dice, armed.rolled, scale).total) }
    : armed;
  const unseen = (unknown?.joining.roll ?? []).map((effect) =>
    draw(asCounted({ effect, source: unknown?.joining.source ?? { name: "", level: 0 } }, scale.tier)),
  );
  const unseenDamage = unseen.reduce((sum, each) => sum + (each.kind === "damage" ? Number(each.amount) : 0), 0);
  const hidden = character.effects.filter((held) => isSecret(character, held));
  const harms = weapon !== null && weapon.damage > 0 && plan.teamwork.option !== "covering-fire";
  return {
    weapon: harms ? { ...weapon, damage: Math.max(0, weapon.damage + unseenDamage) } : weapon,
    added: (harms ? plan.brought.damage : []).map(({ label = "", amount, ignoresArmor = false }) => ({
      source: label,
      points: drawAmount(tx.world.dice, amount, scale).total,
      ignoresArmor,
    })),
    drawn: plan.brought.undrawn.map(draw).flatMap((effect) => modifiersOf(effect, occasion)),
    secret: [...whatBears(hidden, occasion), ...unseen.flatMap((effect) => modifiersOf(effect, occasion))],
    spends: hidden.filter((held) => isSpentBy(held, occasion)).map(({ id }) => id),
    joining: [
      ...(unknown ? [unknown.joining] : []),
      ...plan.brought.joined.map((each) => ({
        ...each,
        origin: { name: each.source.name, text: each.source.text, characterId },
      })),
    ],
  };
}

/** character.cypher: an unidentified item does what it does, whatever its user took it for. They say only how it is aimed. */
function unknownWeapon(tx: Transaction, { task, frame }: Prepared): { weapon: Weapon; joining: Joining } | null {
  const { characterId } = task;
  const { items, sheet } = get(tx.state.characters, characterId);
  const order = frame.attack?.order.weapon;
  const item = order?.kind === "item" && items.find(({ id }) => id === order.itemId);
  const source = item && !understands(item, characterId) && itemSource({ ...item, identified: true, known: item });
  if (!item || !source || !frame.attack) return null;

  const said = frame.attack.weapon;
  const [own] = attacksOf(source, sheet.tier);
  const real = own ?? (source.effects ? { ...said, damage: 0, inflicts: null } : said);
  const weapon = { ...real, name: said.name, pool: said.pool, range: said.range };
  const origin = { name: said.name, text: item.text, characterId, unidentified: { id: item.id, name: item.name } };
  // The GM is asked about every one, or being asked would tell what kind it is.
  const does = wielded({ ...source, wears: true }, weapon, frame.occasion);
  return { weapon, joining: { ...does, origin, used: false, unexplained: "now" } };
}

interface Paid {
  /** The item that the attack is made with, and those that were moves. */
  readonly use: Use | null;
  readonly spent: readonly Use[];
  readonly applied: readonly Delta[];
}

/** All that a roll costs besides points: items, ammunition and XP. */
export function payFor(tx: Transaction, { task: { characterId }, frame, plan }: Prepared): Paid {
  const { order, weapon } = frame.attack ?? {};
  const wieldedId = order?.weapon.kind === "item" ? order.weapon.itemId : (weapon?.source?.itemId ?? null);
  const wield = wieldedId === null ? null : useUpItem(tx, wieldedId);
  const moves = plan.brought.joined.flatMap(({ used, source: { itemId } }) =>
    used && itemId !== null && itemId !== wieldedId ? [useUpItem(tx, itemId)] : [],
  );
  const ammunition = weapon?.ammunition && findNamed(tx.sheet(characterId).gear, weapon.ammunition);
  return {
    use: wield?.use ?? null,
    spent: moves.map(({ use }) => use),
    applied: [
      ...(wield?.applied ?? []),
      ...moves.flatMap(({ applied }) => applied),
      ...(ammunition ? shiftGear(tx, characterId, ammunition, -1) : []),
      ...(plan.xp > 0 ? shift(tx, characterId, "xp", -plan.xp) : []),
    ],
  };
}

function workedOut(tx: Transaction, { source, origin }: Joining, effects: readonly Effect[]): OnHit["worked"] {
  const scale = { level: source.level, tier: tx.sheet(origin.characterId).tier };
  return effects.map((effect) => workOut(tx.world.dice, effect, scale));
}

/** What an attack will do if it hits. Its dice are drawn now, so that a reroll or a correction draws none again. */
export function hitsOf(tx: Transaction, { joining }: Settled): OnHit[] {
  return joining
    .filter(({ hit, unexplained }) => hit.length > 0 || unexplained === "hit")
    .map((each) => ({ origin: each.origin, worked: workedOut(tx, each, each.hit) }));
}

function ownSide(tx: Transaction, card: TaskCard, effect: Effect): readonly string[] {
  return recipientOf(effect) === "allies" ? alliesAt(tx.state, card, card.characterId) : [card.characterId];
}

/** What moves do whatever the die shows. The card must have been written, since a question to the GM comes after it. */
export function setOff(tx: Transaction, card: TaskCard, { joining }: Settled): Falls {
  return joined(
    joining.map((each) => {
      const { origin, ask, hit, unexplained } = each;
      const done = fall(tx, card, origin, workedOut(tx, each, each.now), (effect) => ownSide(tx, card, effect));
      // Whether a blow at another PC lands is settled by their defence, which knows nothing of effects.
      const open = card.purpose.kind === "contest" ? [...ask, ...hit] : ask;
      const asked = done.applied.some(({ kind }) => kind === "asked");
      const due = open.length > 0 || (unexplained === "now" && !asked);
      return due ? joined([done, { applied: askGm(tx, card, origin, open), fallen: [] }]) : done;
    }),
  );
}

function isAimed({ effect }: Worked): boolean {
  return recipientOf(effect) === "target" || recipientOf(effect) === "area";
}

function isLeft(worked: Worked): boolean {
  return isAimed(worked) && !isMomentary(worked.effect);
}

/**
 * What a named state heals or harms as it starts falls with the hit. The state itself comes and goes as corrections leave
 * its target standing or not, which is known only after they have played every step again.
 */
function apart(worked: Worked): { first: Worked[]; lasting: Worked } {
  const { effect } = worked;
  if (effect.kind !== "condition" || !effect.effects) return { first: [], lasting: worked };
  const first = effect.effects.filter((part) => (part.kind === "heal" || part.kind === "harm") && isMomentary(part));
  return {
    first: first.map((part) => ({ effect: { ...part, on: "target" }, dice: [] })),
    lasting: { ...worked, effect: { ...effect, effects: effect.effects.filter((part) => !first.includes(part)) } },
  };
}

function landed({ hits }: TaskCard, { targets, team }: AttackPurpose): string[] {
  if (team === "covering-fire") return [];
  return targets.filter((_, index) => succeeded(hits[index]?.outcome ?? "failure")).map(({ npc }) => npc.id);
}

/** What a hit does besides its damage and what it leaves on its targets. */
export function followHit(tx: Transaction, card: TaskCard, purpose: AttackPurpose): Falls {
  const npcIds = landed(card, purpose);
  return joined(
    (npcIds.length > 0 ? (purpose.onHit ?? []) : []).map(({ origin, worked }) => {
      if (worked.length === 0) return { applied: askGm(tx, card, origin, []), fallen: [] };
      const atOnce = worked.flatMap((each) => (isLeft(each) ? apart(each).first : [each]));
      return fall(tx, card, origin, atOnce, (effect) =>
        isAimed({ effect, dice: [] }) ? npcIds : ownSide(tx, card, effect),
      );
    }),
  );
}

/** The effects that a hit leaves running on one of its targets. */
export function leaveOn(tx: Transaction, card: TaskCard, purpose: AttackPurpose, npcId: string): Falls {
  return joined(
    (landed(card, purpose).includes(npcId) ? (purpose.onHit ?? []) : []).map(({ origin, worked }) => {
      const lasting = worked.filter(isLeft).map((each) => apart(each).lasting);
      return fall(tx, card, origin, lasting, () => [npcId]);
    }),
  );
}
