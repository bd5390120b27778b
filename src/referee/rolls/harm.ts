import type { Sheet } from "../../contract/characters/sheet.ts";
import type { Harm } from "../../contract/fights/fight.ts";
import { takeDamage, throughArmor, type Vitals, wornArmor } from "../../rules/index.ts";

/** Harm on its way to a PC, with the Armor that counts against it. */
export interface Blow {
  readonly harm: Harm;
  readonly extra: number;
  readonly armor: number;
}

/** damage.armor: Speed, Intellect and ambient damage ignore it. */
export function blowAt(sheet: Sheet, harm: Harm, extra = 0): Blow {
  return { harm, extra, armor: harm.kind === "might" ? wornArmor(sheet.armor) : 0 };
}

export function dealtBy({ harm, extra, armor }: Blow): number {
  return throughArmor(harm.damage + extra, armor);
}

/** damage.pools, damage.track */
export function afterBlow(vitals: Vitals, blow: Blow): Vitals {
  return takeDamage(vitals, dealtBy(blow), blow.harm.kind, blow.harm.trackSteps);
}
