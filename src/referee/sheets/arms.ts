import type { Attack, Sheet } from "../../contract/characters/sheet.ts";
import { LIMITS } from "../../contract/common/limits.ts";
import { findNamed } from "../rolls/skills.ts";

// Gear that is a weapon or armor is among a sheet's attacks or armor for as long as it is carried.

type Gear = Sheet["gear"][number];
type Lists = Partial<Pick<Sheet, "attacks" | "armor">>;

/** A weapon is made with the skill that it names only if its wielder has that skill. */
export function wielded({ skills }: Sheet, weapon: Attack): Attack {
  return { ...weapon, skill: findNamed(skills, weapon.skill ?? "")?.name ?? null };
}

/** The lists that change as some gear arrives, or null if none does. Armor arrives unworn, and what a sheet has stays. */
export function listing(sheet: Sheet, { weapon, armor }: Gear): Lists | null {
  const fits = (list: readonly { name: string }[], name: string): boolean =>
    list.length < LIMITS.listItems && !findNamed(list, name);
  if (weapon && fits(sheet.attacks, weapon.name)) return { attacks: [...sheet.attacks, wielded(sheet, weapon)] };
  return armor && fits(sheet.armor, armor.name) ? { armor: [...sheet.armor, { ...armor, worn: false }] } : null;
}

/** The lists that change as the last of some gear leaves. */
export function unlisting(sheet: Sheet, { weapon, armor, listed }: Gear): Lists | null {
  if (listed && weapon) return { attacks: without(sheet.attacks, weapon.name) };
  return listed && armor ? { armor: without(sheet.armor, armor.name) } : null;
}

function without<Line extends { readonly name: string }>(list: readonly Line[], name: string): Line[] {
  const line = findNamed(list, name);
  return list.filter((each) => each !== line);
}
