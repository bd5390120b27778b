import type { Sheet } from "../../../../contract/characters/sheet.ts";
import type { Stat } from "../../../../rules/index.ts";
import { afflictionText } from "../../../kit/entries/effects.ts";
import { useWording } from "../../../kit/entries/wording.ts";
import { damageText } from "../../../kit/entries/wound.ts";

interface Line {
  readonly name: string;
  /** Those that do not apply are false or null. */
  readonly facts: readonly (string | false | null)[];
  readonly text?: string;
}

/** A sheet's lists in words. */
export function useSheetLists(sheet: Sheet): { readonly title: string; readonly lines: readonly Line[] }[] {
  const wording = useWording();
  const { t } = wording;
  const price = ({ cost, pool }: { cost: number; pool: Stat }): string =>
    cost > 0 ? t("characters.facts.cost", { cost, stat: t(`words.stat.${pool}`) }) : t("characters.facts.free");
  return [
    {
      title: t("characters.sheet.skills"),
      lines: sheet.skills.map(({ name, level }) => ({ name, facts: [t(`words.skill.${level}`)] })),
    },
    {
      title: t("characters.sheet.abilities"),
      lines: sheet.abilities.map((ability) => ({
        name: ability.name,
        facts: [price(ability), ability.eases > 0 && t("characters.facts.eases", { steps: ability.eases })],
        text: ability.text,
      })),
    },
    {
      title: t("characters.sheet.attacks"),
      lines: sheet.attacks.map((attack) => ({
        name: attack.name,
        facts: [
          damageText(attack.damage, attack.harms, wording),
          attack.kind === "ability" ? price(attack) : attack.weight && t(`characters.weight.${attack.weight}`),
          attack.kind === "melee" && t("characters.kind.melee"),
          (attack.kind !== "melee" || attack.range !== "immediate") &&
            t("characters.facts.range", { range: t(`words.range.${attack.range}`) }),
          !attack.practiced && t("characters.facts.unpracticed"),
          attack.skill,
          attack.weighty && t("characters.item.weighty").toLowerCase(),
          attack.area && t("characters.facts.area"),
          attack.minimum > 0 && t("characters.facts.minimum", { minimum: attack.minimum }),
          attack.inflicts && afflictionText(attack.inflicts, t),
        ],
      })),
    },
    {
      title: t("words.armor"),
      lines: sheet.armor.map(({ name, rating, speedCost, worn, shield }) => ({
        name,
        facts: [
          shield && t("characters.facts.shield"),
          (rating > 0 || !shield) && `${t("words.armor")} ${rating}`,
          speedCost > 0 && t("characters.facts.speedCost", { cost: speedCost }),
          !worn && t("characters.facts.notWorn"),
        ],
      })),
    },
    {
      title: t("characters.sheet.gear"),
      lines: sheet.gear.map(({ name, quantity, note }) => ({
        name,
        facts: [quantity !== 1 && `× ${wording.number(quantity)}`],
        text: note,
      })),
    },
  ];
}
