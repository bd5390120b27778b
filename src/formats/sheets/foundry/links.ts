import { LIMITS } from "../../../contract/common/limits.ts";
import { suggestEffects } from "../../../referee/phrases/suggest.ts";
import { findNamed } from "../../../referee/rolls/skills.ts";
import { standingDamage } from "../../../referee/rolls/weapons.ts";
import { isNamedIn, keyWords } from "../../../referee/text/fold.ts";
import { type Effect, triggerOf, WEAPON_DAMAGE, wornArmor } from "../../../rules/index.ts";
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

/**
 * Foundry applies no ability, so people work each into their figures, and copy those that attack as attacks. This marks
 * where. It changes no figure, and matters only once a person accepts the ability's effects.
 */
export function markIncluded({ abilities, attacks, skills }: Lists): void {
  const trained = skills
    .slice(0, LIMITS.listItems)
    .flatMap(({ name, level }) => (level === "inability" ? [] : shorten(name)));
  for (const ability of abilities.slice(0, LIMITS.listItems)) {
    const { name, cost, pool, text = "" } = ability;
    const details = { name: shorten(name), cost, pool, eases: 0, text: shorten(text, LIMITS.text) };
    const effects = ability.effects ?? suggestEffects({ kind: "ability", details });
    const counted = countedIn(effects, details, trained);
    if (counted.length > 0) ability.counted = counted;
    const hurts = effects.some(({ kind, when }) => kind === "attack" || (kind === "damage" && when === "move"));
    for (const attack of attacks.slice(0, LIMITS.listItems)) {
      const { weight, damage, includes = [] } = attack;
      const adds = effects.reduce((sum, effect) => sum + standingDamage(effect, attack), 0);
      const holds = adds > 0 && weight !== null && damage >= WEAPON_DAMAGE[weight] + adds;
      // One with training or steps of its own would lose them if it gave way.
      const plain = !attack.skill && !attack.effects;
      const copies = hurts && plain && cost > 0 && cost === attack.cost && isNamedAfter(attack, name);
      if ((holds || copies) && includes.length < LIMITS.claims) attack.includes = [...includes, shorten(name)];
    }
  }
}

function countedIn(
  effects: readonly Effect[],
  { name, text }: { name: string; text: string },
  trained: readonly string[],
): ("pool" | "edge" | "skill")[] {
  const lasting = effects.filter((effect) => triggerOf(effect) === "always");
  const training = lasting.filter((effect) => effect.kind === "skill" && effect.amount > 0);
  const isListed = ({ countsFor, choice }: Effect): boolean =>
    choice
      ? choice.made === "once" && trained.filter((skill) => isNamedIn(text, skill)).length >= training.length
      : trained.some((skill) => isNamedIn(skill, name)) ||
        (countsFor?.tasks?.every((task) => trained.some((skill) => isNamedIn(skill, task))) ?? false);
  const stats = (["pool", "edge"] as const).filter((kind) => lasting.some((effect) => effect.kind === kind));
  const others = lasting.some((effect) => effect.kind === "skill" && !training.includes(effect));
  return training.length > 0 && !others && training.every(isListed) ? [...stats, "skill"] : stats;
}

/** By its first word, since "Charge Weapon" may become "Sword, charge attack". */
function isNamedAfter({ name }: Lists["attacks"][number], ability: string): boolean {
  return keyWords(shorten(name)).includes(keyWords(shorten(ability))[0] ?? "");
}

/** Foundry adds the total up when the sheet is opened, but other tools write one of their own. */
export function checkArmorTotal(actor: Fields, { armor, abilities }: Lists): void {
  const from = Number(actor.line("combat.armor.ratingTotal", "armor.armorValueTotal"));
  const to = wornArmor([...armor, ...abilityArmor(abilities)]);
  if (from > 0 && from !== to) actor.say("armor-total", "armor", { from, to });
}
