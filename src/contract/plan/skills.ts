import type { Stat } from "../../rules/index.ts";
import { fold, isNamedIn } from "../fold.ts";
import type { Sheet } from "../sheet.ts";

// Skills are typed freely, in Spanish or English, so a roll finds its own by their words.

const DEFENCE = /\bdefen[cs]/;
const STAT_WORDS: Readonly<Record<Stat, RegExp>> = {
  might: /\b(might|vigor)\b/,
  speed: /\b(speed|velocidad)\b/,
  intellect: /\b(intellect|intelecto)\b/,
};
const DODGING = /^(dodg(e|ing)|esquivar?)$/;

const SKILL_WORDS = {
  initiative: /\b(initiative|iniciativa)\b/,
  chase: /\b(run(ning)?|correr|carrera|chas(e|ing)|persecucion|perseguir)\b/,
  "first-aid": /\b(heal(ing)?|first aid|medicine?|medicina|primeros auxilios|curar|curacion|sanar|sanacion)\b/,
} as const;

function matching({ skills }: Sheet, test: (name: string) => boolean): string[] {
  return skills.map(({ name }) => name).filter((name) => test(fold(name)));
}

export function skillsFor(sheet: Sheet, roll: keyof typeof SKILL_WORDS): string[] {
  return matching(sheet, (name) => SKILL_WORDS[roll].test(name));
}

export function defenceSkills(sheet: Sheet, stat: Stat): string[] {
  return matching(
    sheet,
    (name) => (DEFENCE.test(name) && STAT_WORDS[stat].test(name)) || (stat === "speed" && DODGING.test(name)),
  );
}

export function skillsNamedIn(sheet: Sheet, title: string): string[] {
  return matching(sheet, (name) => isNamedIn(title, name));
}

export function findNamed<Item extends { readonly name: string }>(
  items: readonly Item[],
  name: string,
): Item | undefined {
  return items.find((item) => fold(item.name) === fold(name));
}
