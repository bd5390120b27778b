import { useTranslation } from "react-i18next";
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

/** The label of the button that commits to a roll, which says what it will spend. */
export function useRollLabel(): (chosen: RollPreview | null, later?: "propose" | "ready") => string {
  const { t } = useTranslation();
  const format = useFormat();
  return (chosen, later) => {
    const verb = later ?? (chosen?.plan.teamwork.holds ? "hold" : (chosen?.odds?.outcome ?? "roll"));
    if (verb === "impossible") return t("commitment.action.impossible");
    const costs = chosen ? [{ stat: chosen.frame.terms.stat, cost: chosen.cost }, ...chosen.plan.sides] : [];
    const prices = costs.flatMap((each) =>
      each.cost ? t("forms.points", { count: each.cost, stat: t(`words.stat.${each.stat}`) }) : [],
    );
    return t(`commitment.action.${verb}.${prices.length > 0 ? "paid" : "free"}`, { price: format.list(prices) });
  };
}
