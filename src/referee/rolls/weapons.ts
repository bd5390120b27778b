import type { Attack, Sheet } from "../../contract/characters/sheet.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { AttackOrder } from "../../contract/fights/fight.ts";
import {
  type Amount,
  awaitsChoice,
  type Effect,
  type EffectOf,
  meanOf,
  scaleAmount,
  triggerOf,
  WEAPON_DAMAGE,
} from "../../rules/index.ts";
import { type Bearer, npcArmor } from "../effects/figures.ts";
import { leadingEffects } from "../effects/moves.ts";
import { findSource, itemSource, runningSources, type Source, sourcesOf } from "../effects/sources.ts";
import { needsRoll } from "../effects/use.ts";
import { itemName, usableItem } from "./items.ts";
import { findNamed } from "./skills.ts";

type Order = AttackOrder["weapon"];

/** What an attack is made with. */
export interface Weapon extends Attack {
  /** What it comes of, as far as its wielder knows. */
  readonly source: Source | null;
  /** Its damage, if that has dice. `damage` is then their mean. */
  readonly rolled?: Amount;
  /** The effect that it is, if it is one. */
  readonly effect?: EffectOf<"attack">;
}

/** A fist counts as a light weapon. */
export const UNARMED: Attack = {
  name: "",
  kind: "melee",
  weight: "light",
  damage: WEAPON_DAMAGE.light,
  range: "immediate",
  practiced: true,
  cost: 0,
  pool: "might",
  skill: null,
  harms: "might",
  weighty: false,
  area: false,
  minimum: 0,
  inflicts: null,
};

/** An imported sheet often lists bare hands among its attacks, in its own language rather than its reader's. */
export function isBareHands({ name }: Pick<Attack, "name">): boolean {
  return /^(ataque )?(unarmed|sin armas|desarmad[oa])( attack)?$/i.test(name.trim());
}

const HARMLESS: Weapon = { ...UNARMED, kind: "ability", weight: null, damage: 0, source: null };

/** effect.apply: the attacks that an ability, an item or a running effect makes by itself, with all their figures. */
export function attacksOf(source: Source, tier: number): Weapon[] {
  return (source.effects ?? [])
    .filter((effect) => effect.kind === "attack")
    .filter(needsRoll)
    .map((effect) => {
      const { label, stat, range, harms = "might", area = false, minimum = 0, ignoresArmor = false } = effect;
      const amount = scaleAmount(effect.amount, { level: source.level, tier });
      const figures = { pool: stat, range, harms, area, minimum, ignoresArmor, damage: Math.max(0, meanOf(amount)) };
      const dice = typeof amount === "string" && { rolled: amount };
      return { ...HARMLESS, ...figures, ...dice, name: label ?? source.name, source, effect };
    });
}

export interface Armed {
  readonly order: Order;
  readonly weapon: Weapon;
}

function includedIn({ includes = [] }: Attack, sources: readonly Source[]): Source[] {
  return includes.flatMap((key) => findSource(sources, { from: "ability", key }) ?? []);
}

/** A file's copy of an ability, or of a weapon with a move, which the ability's own effects now make. */
function isReplaced(attack: Attack, sources: readonly Source[]): boolean {
  return includedIn(attack, sources).some(
    (source) => source.cost && (leadingEffects(source).length > 0 || source.effects?.some(needsRoll)),
  );
}

/** The attacks on a sheet that no ability has replaced. */
export function ownAttacks(sheet: Sheet): Attack[] {
  const sources = sourcesOf({ sheet });
  return sheet.attacks.filter((attack) => !isReplaced(attack, sources));
}

/** Damage that its figure holds and an effect now adds is taken out, so that it counts once and by name. */
function fromSheet(attack: Attack, sources: readonly Source[]): Weapon {
  const held = includedIn(attack, sources)
    .flatMap(({ effects }) => effects ?? [])
    .reduce((sum, effect) => sum + standingDamage(effect, attack), 0);
  const source = findSource(sources, { from: "attack", key: attack.name }) ?? null;
  return { ...attack, damage: Math.max(0, attack.damage - held), source };
}

/** What an effect adds to every hit of an attack, with nothing ticked. */
export function standingDamage(effect: Effect, { kind }: Pick<Attack, "kind">): number {
  if (effect.kind !== "damage" || triggerOf(effect) !== "always" || awaitsChoice(effect)) return 0;
  const { roll = "attack", ...narrower } = effect.countsFor ?? {};
  const always = (roll === "attack" || roll === kind) && Object.keys(narrower).length === 0;
  return always && typeof effect.amount === "number" ? effect.amount : 0;
}

/** The attacks on a sheet, and then those that effects grant. */
export function weaponsOf(character: Bearer): Armed[] {
  const { sheet } = character;
  const sources = [...sourcesOf(character), ...runningSources(character.effects ?? [])];
  return [
    ...ownAttacks(sheet).map(
      (attack): Armed => ({ order: { kind: "attack", name: attack.name }, weapon: fromSheet(attack, sources) }),
    ),
    ...sources.flatMap((source) =>
      attacksOf(source, sheet.tier).map(
        (weapon, index): Armed => ({ order: { kind: "granted", from: source.kind, key: source.key, index }, weapon }),
      ),
    ),
  ];
}

/** The attack that an item makes, if its carrier knows of one. */
export function itemAttack(character: Bearer, itemId: string): Order | undefined {
  return weaponsOf(character).find(({ weapon }) => weapon.source?.itemId === itemId)?.order;
}

/** Those that cost no XP and use up no item, and so may be picked for a player: by a form, an order or the forecast. */
export function usualWeapons(character: Bearer): Armed[] {
  return weaponsOf(character).filter(({ weapon: { source } }) => !source?.wears && !source?.cost?.xp);
}

export function usualWeaponNamed(character: Bearer, name: string): Order | undefined {
  const named = usualWeapons(character).map(({ order, weapon }) => ({ name: weapon.name, order }));
  // An order may have been given for an attack that has since been replaced.
  const written = findNamed(character.sheet.attacks, name);
  return findNamed(named, name)?.order ?? (written && { kind: "attack", name: written.name });
}

export function weaponOf(character: Bearer, order: Order): Weapon | Refusal {
  const { sheet } = character;
  const field = "attack.weapon";
  const missing = (name: string): Refusal => ({ code: "not-on-sheet", field, params: { name } });
  const find = (from: Source["kind"], key: string): Source | undefined =>
    findSource(from === "running" ? runningSources(character.effects ?? []) : sourcesOf(character), { from, key });
  switch (order.kind) {
    case "unarmed":
      return { ...UNARMED, source: null };
    case "attack": {
      const attack = findNamed(sheet.attacks, order.name);
      return attack ? fromSheet(attack, sourcesOf(character)) : missing(order.name);
    }
    case "granted": {
      const source = find(order.from, order.key);
      const weapon = source && attacksOf(source, sheet.tier)[order.index];
      if (weapon)
        return weapon.effect?.choice?.made === "use" ? { ...weapon, pool: order.stat ?? weapon.pool } : weapon;
      if (order.from === "running") return { code: "not-found", field };
      return order.from === "item" ? { code: "item-gone", field } : missing(order.key);
    }
    case "ability": {
      const [ability, source] = [findNamed(sheet.abilities, order.name), find("ability", order.name)];
      if (!ability || !source) return missing(order.name);
      const { range, inflicts } = order;
      const [own] = attacksOf(source, sheet.tier);
      return own ?? { ...HARMLESS, name: ability.name, pool: ability.pool, range, inflicts, source };
    }
    case "item": {
      const { kind: _kind, itemId, stat, ...said } = order;
      const item = usableItem(character, itemId, field);
      if ("code" in item) return item;
      const source = itemSource(item);
      const [own] = source ? attacksOf(source, sheet.tier) : [];
      return own ?? { ...HARMLESS, ...said, name: itemName(item), pool: stat, source };
    }
  }
}

/** How many more attacks its ammunition allows, or null if it uses none. */
export function shotsLeft({ sheet }: Bearer, { ammunition }: Attack): number | null {
  return ammunition === undefined ? null : (findNamed(sheet.gear, ammunition)?.quantity ?? 0);
}

interface Added {
  readonly points: number;
  readonly ignoresArmor: boolean;
}

/** effect.apply: a weapon's damage with what effects add to it, and how much of that Armor cannot stop. */
export function blowOf(
  { damage }: Pick<Attack, "damage">,
  added: readonly Added[],
): { damage: number; piercing: number } {
  const sum = (parts: readonly Added[]): number => parts.reduce((total, { points }) => total + points, 0);
  const piercing = added.filter(({ ignoresArmor }) => ignoresArmor);
  return { damage: Math.max(0, damage + sum(added)), piercing: Math.max(0, sum(piercing)) };
}

/** damage.armor: the Armor that an attack meets on an NPC. An effect that adds no points can only mean the whole hit. */
export function armorMet(
  npc: Parameters<typeof npcArmor>[0],
  { harms, ignoresArmor }: Attack,
  added: readonly Added[],
): number {
  if (ignoresArmor || added.some((each) => each.ignoresArmor && each.points <= 0)) return 0;
  return npcArmor(npc, harms);
}

export function meanAdded(effects: readonly EffectOf<"damage">[]): Added[] {
  return effects.map(({ amount, ignoresArmor = false }) => ({ points: meanOf(amount), ignoresArmor }));
}
