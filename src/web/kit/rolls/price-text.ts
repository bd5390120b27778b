import { useTranslation } from "react-i18next";
import type { Price } from "../../../rules/index.ts";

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
