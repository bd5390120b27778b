import type { TFunction } from "i18next";
import type { CharacterType } from "../../../../contract/characters/growth.ts";
import { type DEFAULT_TYPES, type PerStat, STATS } from "../../../../rules/index.ts";
import type { Wording } from "../../../kit/entries/wording.ts";

/** A default type has no name until the GM gives it one. Nor has a new one, while she is typing it. */
export function typeName({ id, name }: CharacterType, t: TFunction): string {
  return name || t(`characters.creator.type.${id as keyof typeof DEFAULT_TYPES}`, { defaultValue: "" });
}

/** "Vigor +4 y Velocidad +2"; empty if there are none. */
export function pointsText(points: PerStat, { t, list, signed }: Wording): string {
  return list(
    STATS.filter((stat) => points[stat] !== 0).map((stat) => `${t(`words.stat.${stat}`)} ${signed(points[stat])}`),
  );
}

export function typeFacts({ pools, edge, freeEdge, cypherLimit }: CharacterType, wording: Wording): string {
  const { t } = wording;
  const stats = pointsText(edge, wording);
  const facts = [
    STATS.map((stat) => `${t(`words.stat.${stat}`)} ${pools[stat]}`).join(", "),
    stats && t("characters.creator.facts.edge", { stats }),
    freeEdge > 0 && t("characters.creator.facts.freeEdge", { points: freeEdge }),
    t("characters.creator.facts.cyphers", { limit: cypherLimit }),
  ];
  return facts.filter(Boolean).join(" · ");
}
