import { LIMITS } from "../../../contract/common/limits.ts";
import { findNamed } from "../../../referee/rolls/skills.ts";
import { keyWords } from "../../../referee/text/fold.ts";
import { wornArmor } from "../../../rules/index.ts";
import { shorten } from "../draft/draft.ts";
import { abilityArmor } from "../draft/granted.ts";
import type { Fields } from "./fields.ts";
import type { Lists } from "./lists.ts";

// What a file says in two entries that Foundry does not connect.

/** Weapons that need no ammunition, since they are what is thrown. */
const THROWN = /^(throwing|arrojadiz[ao]s?|grenades?|granadas?|bombs?|bombas?|javelins?|jabalinas?|shuriken|bolas)$/;
const SIZE = /^(light|medium|heavy|liger[ao]|median[ao]|pesad[ao])$/;

/** A ranged weapon uses the only ammunition that shares a word with it, or the only one there is if it is alone too. */
export function loadWeapons({ attacks }: Lists, entries: readonly Fields[]): void {
  const wordsIn = (name: string): string[] => keyWords(shorten(name)).filter((word) => !SIZE.test(word));
  const stocks = entries
    .filter(({ type }) => type === "ammo")
    .slice(0, LIMITS.listItems)
    .map((entry) => ({ entry, words: wordsIn(entry.name) }));
  const weapons = attacks
    .slice(0, LIMITS.listItems)
    .filter(({ kind, name }) => kind === "ranged" && !wordsIn(name).some((word) => THROWN.test(word)));
  for (const weapon of weapons) {
    const own = wordsIn(weapon.name).flatMap((word) => [word, `${word}s`, `${word}es`]);
    const akin = stocks.filter(({ words }) => words.some((word) => own.includes(word)));
    const [stock, other] = akin.length === 0 && weapons.length === 1 ? stocks : akin;
    if (!stock || other) continue;
    weapon.ammunition = shorten(stock.entry.name);
    stock.entry.say("ammunition", null, { to: weapon.name });
  }
}

/** Foundry counts an ability's Armor only through armor of the same name. Here the ability gives it, and only once. */
export function givesArmor(entry: Fields, piece: Lists["armor"][number], { abilities }: Lists): boolean {
  const { rating, speedCost, worn } = piece;
  const plain = worn && rating > 0 && rating <= LIMITS.armor && speedCost === 0 && !piece.text;
  const ability =
    entry.word("basic.type", "armorType") === "special ability" &&
    plain &&
    findNamed(abilities.slice(0, LIMITS.listItems), entry.name);
  if (!ability || ability.cost > 0 || ability.effects) return false;
  ability.effects = [{ kind: "armor", amount: rating }];
  return true;
}

/** Foundry adds the total up when the sheet is opened, but other tools write one of their own. */
export function checkArmorTotal(actor: Fields, { armor, abilities }: Lists): void {
  const from = Number(actor.line("combat.armor.ratingTotal", "armor.armorValueTotal"));
  const to = wornArmor([...armor, ...abilityArmor(abilities)]);
  if (from > 0 && from !== to) actor.say("armor-total", "armor", { from, to });
}
