import type { EntryOf } from "../../contract/entries.ts";
import type { Price, RuleId, Stat } from "../../rules/index.ts";
import { type Step, when } from "./step.ts";
import type { Wording } from "./wording.ts";

/** A task's price, with its sum struck if the Pool did not pay it in the end. */
export function paymentSteps({ price, cost, terms, outcome, reopened }: EntryOf<"task">, wording: Wording): Step[] {
  const { t } = wording;
  const steps = priceSteps(price, terms.stat, wording);
  const sum = steps.at(-1);
  if (!sum || cost === price.total) return steps;
  const [rule, text]: [RuleId, string] = reopened
    ? ["intrusion.routine", t("cards.step.paidLater")]
    : outcome === "impossible"
      ? ["task.impossible", t("cards.step.unpaid")]
      : ["roll.refund", t("cards.step.refund")];
  return [...steps.slice(0, -1), { rule, struck: sum.text, text, ...(rule === "roll.refund" && { tone: "accent" }) }];
}

/** What an ability took from a Pool other than the task's. */
export function sideSteps({ sideCost }: EntryOf<"task">, { t }: Wording): Step[] {
  if (!sideCost?.cost) return [];
  const points = t("cards.points", { points: sideCost.cost, stat: t(`words.stat.${sideCost.stat}`) });
  return [{ rule: "cost.pool", text: t("cards.step.side", { points }) }];
}

/** The last step is the sum: "2 de Vigor (3 − 1 de Ventaja)". */
export function priceSteps(price: Price, stat: Stat, { t }: Wording): Step[] {
  const costs = [price.initial, price.ability, price.effort].filter((cost) => cost > 0);
  if (costs.length === 0) return [];
  const total = t("cards.points", { points: price.total, stat: t(`words.stat.${stat}`) });
  const sum = costs.join(" + ");
  const working = price.edge > 0 ? t("cards.step.lessEdge", { sum, edge: price.edge }) : sum;
  return [
    ...when(price.initial > 0, { rule: "cost.initial", text: t("cards.step.initial", { cost: price.initial }) }),
    ...when(price.ability > 0 && costs.length > 1, {
      rule: "cost.pool",
      text: t("cards.step.ability", { cost: price.ability }),
    }),
    {
      rule: price.edge > 0 ? "cost.edge" : price.effort > 0 ? "cost.effort" : "cost.pool",
      text: price.edge > 0 || costs.length > 1 ? `${total} (${working})` : total,
    },
  ];
}
