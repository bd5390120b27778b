import type { DamageKind } from "./damage.ts";

/** fight.npc, and fight.object, whose health is its target number. */
export function npcDefaults(level: number): {
  readonly health: number;
  readonly damage: number;
  readonly armor: number;
} {
  return { health: 3 * level, damage: level, armor: 0 };
}

/** fight.object */
export const HARDNESS_ARMOR = { ordinary: 0, hard: 1, "very-hard": 2, "extremely-hard": 3 } as const;

/** damage.armor, fight.object: only an object's Armor counts against every kind of damage. */
export function armorAgainst(
  target: { readonly kind: "creature" | "object"; readonly armor: number },
  damage: DamageKind,
): number {
  return target.kind === "object" || damage === "might" ? target.armor : 0;
}

/** fight.npc: the higher level wins, and the GM settles a tie. */
export function clash(attackerLevel: number, defenderLevel: number): "attacker" | "defender" | "tie" {
  return attackerLevel === defenderLevel ? "tie" : attackerLevel > defenderLevel ? "attacker" : "defender";
}
