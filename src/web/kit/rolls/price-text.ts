import type { TFunction } from "i18next";
import { useTranslation } from "react-i18next";
import type { CharacterView } from "../../../contract/game/views.ts";
import type { Source } from "../../../referee/effects/sources.ts";
import type { Price } from "../../../rules/index.ts";
import { useFormat } from "../../ui/format.ts";
import type { RollPreview } from "./preview.ts";

const PARTS = ["initial", "ability", "effort"] as const;

/** "Coste 3, menos 1 de Ventaja." */
export function usePriceText(): (price: Price) => string {
  const { t } = useTranslation();
  return (price) => {
    const parts = PARTS.filter((part) => price[part] > 0);
    if (parts.length === 0) return t("commitment.price.none");
    const sum =
      parts.length === 1 && price.effort > 0
        ? String(price.effort)
        : parts.map((part) => t(`commitment.price.${part}`, { cost: price[part] })).join(" + ");
    return t(price.edge > 0 ? "commitment.price.lessEdge" : "commitment.price.plain", { sum, edge: price.edge });
  };
}

/** What each use of an ability or an item takes, before Edge. */
export function sourcePrices({ cost, wears, itemId }: Source, { items }: CharacterView, t: TFunction): string[] {
  const cypher = items?.some(({ id, kind }) => id === itemId && kind === "cypher");
  return [
    cost?.points && t("forms.points", { count: cost.points, stat: t(`words.stat.${cost.stat}`) }),
    cost?.xp && t("commitment.xp", { xp: cost.xp }),
    wears && t(cypher ? "commitment.moves.once" : "commitment.moves.wears"),
  ].filter((price) => typeof price === "string");
}

/** What a roll takes besides points. */
export function otherPrices({ plan: { xp }, cyphers }: RollPreview, t: TFunction): string[] {
  return [...(xp > 0 ? [t("commitment.xp", { xp })] : []), ...cyphers];
}

/** The label of the button that commits to a roll, which says what it will spend. */
export function useRollLabel(): (chosen: RollPreview | null, later?: "propose" | "ready") => string {
  const { t } = useTranslation();
  const format = useFormat();
  return (chosen, later) => {
    const verb = later ?? (chosen?.plan.teamwork.holds ? "hold" : (chosen?.odds?.outcome ?? "roll"));
    if (verb === "impossible") return t("commitment.action.impossible");
    if (!chosen) return t(`commitment.action.${verb}.free`);
    const { frame, plan, cost } = chosen;
    const points = [{ stat: frame.terms.stat, cost }, ...plan.sides].filter((each) => each.cost > 0);
    const prices = [
      ...points.map((each) => t("forms.points", { count: each.cost, stat: t(`words.stat.${each.stat}`) })),
      ...otherPrices(chosen, t),
    ];
    const moved = plan.brought.joined.some(
      ({ used, source }) => used && source.cost && source !== frame.attack?.weapon.source,
    );
    if (prices.length === 0 && moved)
      return t("commitment.action.byEdge", { action: t(`commitment.action.${verb}.free`) });
    return t(`commitment.action.${verb}.${prices.length > 0 ? "paid" : "free"}`, { price: format.list(prices) });
  };
}
