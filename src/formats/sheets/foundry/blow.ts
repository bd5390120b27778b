import type { Attack } from "../../../contract/characters/sheet.ts";
import { marksArea } from "./button.ts";
import type { Fields } from "./fields.ts";
import { namesArea } from "./reach.ts";

/** "Ignores 1 point of Armor" is not this, and stays in the text. */
const IGNORES_ARMOR = /\b(ignor(es|ing) (all )?armou?r|ignora(n|ndo)? (toda )?(la )?armadura)\b/;
const HARMS = [
  ["intellect", /\b(intellect damage|dano (de|al) intelecto)\b/],
  ["speed", /\b(speed damage|dano (de|a la) velocidad)\b/],
] as const;
const ON_A_MISS =
  /\b(?:even on an? (?:unsuccessful|failed|miss)|even if [^.]{0,30}(?:miss|fail)|(?:incluso|aunque) [^.]{0,30}fall)[^.\d]{0,80}(\d{1,2}) (?:point|punto)/;
/** A text that offers a choice, or more for Effort, does not say what every blow does. */
const SOMETIMES = /\b(either|instead|effort|en (su )?lugar|en vez|esfuerzo|o bien)\b/;

type Blow = Partial<Pick<Attack, "area" | "harms" | "minimum">> & { ignoresArmor?: boolean };

/** What an attack does besides its damage, for which Foundry has no fields. `words` is all that it says, folded. */
export function blowOf(entry: Fields, words: string): Blow {
  const sure = words
    .split(/[.\n]/)
    .filter((sentence) => !SOMETIMES.test(sentence))
    .join(".");
  const marked = marksArea(entry);
  const area = marked || namesArea(sure);
  const ignoresArmor = IGNORES_ARMOR.test(sure);
  const [harms] = HARMS.find(([, pattern]) => pattern.test(sure)) ?? [];
  const minimum = area ? Number(ON_A_MISS.exec(sure)?.[1] ?? 0) : 0;

  if (area && !marked) entry.say("area");
  if (ignoresArmor) entry.say("ignores-armor");
  if (harms) entry.say(`harms-${harms}`);
  if (minimum > 0) entry.say("from-text", "minimum", { to: minimum });
  return {
    ...(area && { area }),
    ...(ignoresArmor && { ignoresArmor }),
    ...(harms && { harms }),
    ...(minimum > 0 && { minimum }),
  };
}
