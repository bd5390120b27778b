import type { Stat } from "../../rules/index.ts";
import { fold, isNamedIn } from "../text/fold.ts";

// Skills are typed freely, in Spanish or English, so a roll finds its own by their words.

/** A sheet, or the tasks that an effect names. */
export interface Skilled {
  readonly skills: readonly { readonly name: string }[];
}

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

/** The forms that a title may give a word: a Spanish infinitive, an English gerund, or any word's plural. */
const INFLECTIONS: readonly (readonly [word: RegExp, endings: readonly string[]])[] = [
  [/^(.{3,})ar(?:se)?$/, ["o", "a", "amos", "an", "ando", "ar", "arme", "arse", "arlo", "arla", "arle"]],
  [/^(.{3,})er(?:se)?$/, ["o", "e", "emos", "en", "iendo", "er", "erme", "erse", "erlo", "erla", "erle"]],
  [/^(.{3,})ir(?:se)?$/, ["o", "e", "imos", "en", "iendo", "ir", "irme", "irse", "irlo", "irla", "irle"]],
  [/^(.{3,})ing$/, ["", "s", "e", "es", "ed"]],
  [/^(.{2,}([^aeiou]))\2ing$/, ["", "s"]],
  [/^(.{3,})$/, ["s", "es"]],
];

/** Far oftener themselves than forms of "nadar", "parar" and "comer". */
const NOT_VERBS = ["nada", "para", "como"];

function inflects(word: string, form: string): boolean {
  return INFLECTIONS.some(([pattern, endings]) => {
    const stem = pattern.exec(word)?.[1];
    return stem !== undefined && !NOT_VERBS.includes(form) && endings.some((ending) => stem + ending === form);
  });
}

/** Both folded. */
export function isSameWord(a: string, b: string): boolean {
  // Only endings differ, and no stem is shorter than this.
  return a === b || (a.startsWith(b.slice(0, 3)) && (inflects(a, b) || inflects(b, a)));
}

export function namesRoll(text: string, roll: keyof typeof SKILL_WORDS): boolean {
  return SKILL_WORDS[roll].test(fold(text));
}

function matching({ skills }: Skilled, test: (name: string) => boolean): string[] {
  return skills.map(({ name }) => name).filter((name) => test(fold(name)));
}

export function skillsFor(sheet: Skilled, roll: keyof typeof SKILL_WORDS): string[] {
  return matching(sheet, (name) => SKILL_WORDS[roll].test(name));
}

export function defenceSkills(sheet: Skilled, stat: Stat): string[] {
  return matching(
    sheet,
    (name) => (DEFENCE.test(name) && STAT_WORDS[stat].test(name)) || (stat === "speed" && DODGING.test(name)),
  );
}

/** Only a word's ending may differ: "Climb the wall" names "Climbing", and "Trepo" names "Trepar". */
export function skillsNamedIn(sheet: Skilled, title: string): string[] {
  return matching(sheet, (name) => isNamedIn(title, name, isSameWord));
}

export function findNamed<Item extends { readonly name: string }>(
  items: readonly Item[],
  name: string,
): Item | undefined {
  const wanted = fold(name);
  return items.find((item) => fold(item.name) === wanted);
}
