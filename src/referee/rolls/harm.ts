import type { Harm } from "../../contract/creatures/attack.ts";
import { type EffectOf, takeDamage, throughArmor, type Vitals } from "../../rules/index.ts";
import { armorOf, type Bearer } from "../effects/figures.ts";

/** Harm on its way to a PC, with the Armor that counts against it. */
export interface Blow {
  readonly harm: Harm;
  readonly extra: number;
  readonly armor: number;
}

/** damage.armor. `ticked` are the circumstances that the player named in defending. */
export function blowAt(bearer: Bearer, harm: Harm, extra = 0, ticked: readonly string[] = []): Blow {
  return { harm, extra, armor: armorOf(bearer, harm.kind, ticked) };
}

/** The same for a `harm` effect that is worked out. */
export function blowFrom(bearer: Bearer, effect: EffectOf<"harm">): Blow {
  const harm = { damage: Number(effect.amount), kind: effect.harms ?? "might", trackSteps: 0, inflicts: null };
  const blow = blowAt(bearer, harm);
  return effect.ignoresArmor ? { ...blow, armor: 0 } : blow;
}

export function dealtBy({ harm, extra, armor }: Blow): number {
  return throughArmor(harm.damage + extra, armor);
}

/** damage.pools, damage.track */
export function afterBlow(vitals: Vitals, blow: Blow): Vitals {
  return takeDamage(vitals, dealtBy(blow), blow.harm.kind, blow.harm.trackSteps);
}
