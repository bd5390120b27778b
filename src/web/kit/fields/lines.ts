import type { TFunction } from "i18next";
import type { Effect, Stat } from "../../../rules/index.ts";
import type { Wording } from "../entries/wording.ts";
import { damageText } from "../entries/wound.ts";
import { abilityEffects, attackEffects, type ItemOf, type ListName } from "./entries.ts";

interface Line {
  /** Those that do not apply are false, null or undefined. */
  readonly facts: readonly (string | false | null | undefined)[];
  readonly text?: string | undefined;
  readonly effects?: readonly Effect[] | undefined;
}

export function listTitle(list: ListName, t: TFunction): string {
  return t(list === "armor" ? "words.armor" : `characters.sheet.${list}`);
}

/** An entry of a sheet's lists, in words. */
export function lineOf<List extends ListName>(
  list: List,
  entry: ItemOf<List>,
  wording: Wording,
): { readonly facts: string; readonly text: string; readonly effects: readonly Effect[] } {
  const { facts, text = "", effects = [] } = LINES[list](entry, wording);
  return { facts: facts.filter(Boolean).join(" · "), text, effects };
}

function price({ cost, pool, xp }: { cost: number; pool: Stat; xp?: number }, { t }: Wording): Line["facts"] {
  const points = cost > 0 && t("characters.facts.cost", { cost, stat: t(`words.stat.${pool}`) });
  return points || xp ? [points, !!xp && `${xp} ${t("words.xp")}`] : [t("characters.facts.free")];
}

const LINES: { readonly [List in ListName]: (entry: ItemOf<List>, wording: Wording) => Line } = {
  skills: ({ level }, { t }) => ({ facts: [t(`words.skill.${level}`)] }),
  abilities: (ability, wording) => ({
    facts: price(ability, wording),
    text: ability.text,
    effects: abilityEffects(ability),
  }),
  attacks: (attack, wording) => {
    const { t } = wording;
    const facts = [
      damageText(attack.damage, attack.harms, wording),
      attack.kind !== "ability" && attack.weight && t(`characters.weight.${attack.weight}`),
      ...(attack.kind === "ability" || attack.cost > 0 ? price(attack, wording) : []),
      attack.kind === "melee" && t("characters.kind.melee"),
      (attack.kind !== "melee" || attack.range !== "immediate") &&
        t("characters.facts.range", { range: t(`words.range.${attack.range}`) }),
      !attack.practiced && t("characters.facts.unpracticed"),
      attack.skill,
      attack.weighty && t("characters.item.weighty").toLowerCase(),
      attack.area && t("characters.facts.area"),
      attack.minimum > 0 && t("characters.facts.minimum", { minimum: attack.minimum }),
      attack.ignoresArmor && t("sentence.ignoresArmor"),
      attack.ammunition && t("characters.facts.ammunition", { name: attack.ammunition }),
    ];
    return { facts, text: attack.text, effects: attackEffects(attack) };
  },
  armor: ({ rating, speedCost, worn, shield, text, effects }, { t }) => ({
    facts: [
      shield && t("characters.facts.shield"),
      (rating > 0 || !shield) && `${t("words.armor")} ${rating}`,
      speedCost > 0 && t("characters.facts.speedCost", { cost: speedCost }),
      !worn && t("characters.facts.notWorn"),
    ],
    text,
    effects,
  }),
  gear: ({ quantity, note, effects }, { number }) => ({
    facts: [quantity !== 1 && `× ${number(quantity)}`],
    text: note,
    effects,
  }),
};
