import { useTranslation } from "react-i18next";
import type { Blow } from "../../../../contract/creatures/attack.ts";
import type { Manner } from "../../../../referee/fights/manner.ts";
import { effectSentence } from "../../../kit/effects/sentence.ts";
import { afflictionText } from "../../../kit/entries/effects.ts";
import { useWording } from "../../../kit/entries/wording.ts";
import { damageText } from "../../../kit/entries/wound.ts";

/** What an attack does, in a line: "5 de daño · área · Veneno: 2 de daño cada asalto". */
export function useMannerText(): (manner: Manner, ownDamage: number) => string {
  const { t } = useTranslation();
  const wording = useWording();
  return ({ area, ranged, minimum, blow, second }, ownDamage) => {
    const partsOf = ({ damage, kind, trackSteps: count, inflicts, effects = [] }: Blow): string[] => [
      damageText(damage ?? ownDamage, kind, wording),
      ...(count > 0 ? [t("chronicle.damage.trackSteps", { count })] : []),
      ...(inflicts ? [afflictionText(inflicts, t)] : []),
      ...effects.map(({ when: _hit, ...effect }) => effectSentence(effect, wording)),
    ];
    return [
      ...partsOf(blow),
      area && t("creatures.manner.area"),
      ranged && t("creatures.manner.ranged"),
      minimum > 0 && t("creatures.manner.minimum", { minimum }),
      second &&
        t("creatures.manner.second", { stat: t(`words.stat.${second.stat}`), harm: partsOf(second).join(", ") }),
    ]
      .filter(Boolean)
      .join(" · ");
  };
}
