import { useTranslation } from "react-i18next";
import { useFormat } from "../../ui/format.ts";
import type { Forecast } from "./forecast.ts";

/** The label of the button that commits to a roll, which says what it will spend. */
export function useRollLabel(): (chosen: Forecast | null, later?: "propose" | "ready") => string {
  const { t } = useTranslation();
  const format = useFormat();
  return (chosen, later) => {
    const verb = later ?? (chosen?.plan.teamwork.holds ? "hold" : (chosen?.odds?.outcome ?? "roll"));
    if (verb === "impossible") return t("commitment.action.impossible");
    const costs = chosen ? [{ stat: chosen.frame.terms.stat, cost: chosen.cost }, chosen.plan.side] : [];
    const prices = costs.flatMap((each) =>
      each?.cost ? t("play.points", { count: each.cost, stat: t(`words.stat.${each.stat}`) }) : [],
    );
    return t(`commitment.action.${verb}.${prices.length > 0 ? "paid" : "free"}`, { price: format.list(prices) });
  };
}
