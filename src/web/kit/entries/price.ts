import type { EntryOf } from "../../../contract/game/entries.ts";
import type { Price, Stat } from "../../../rules/index.ts";
import { type Step, when } from "./Steps.tsx";
import type { Wording } from "./wording.ts";

/** A task's price, with its sum struck if the Pool did not pay it in the end. */
export function paymentSteps(task: EntryOf<"task">, wording: Wording): Step[] {
  const { price, cost, terms } = task;
  const steps = priceSteps(price, terms.stat, wording);
  const sum = steps.at(-1);
  return !sum || cost === price.total ? steps : [...steps.slice(0, -1), unpaid(sum, task, wording)];
}

/** What an ability took from a Pool other than the task's. */
export function sideSteps(task: EntryOf<"task">, wording: Wording): Step[] {
  const { sideCost } = task;
  const { t } = wording;
  if (!sideCost?.price) return [];
  const points = t("cards.points", { points: sideCost.price, stat: t(`words.stat.${sideCost.stat}`) });
  const step: Step = { rule: "cost.pool", text: t("cards.step.side", { points }) };
  return [sideCost.cost === sideCost.price ? step : unpaid(step, task, wording)];
}

function unpaid({ text: struck }: Step, { reopened, outcome }: EntryOf<"task">, { t }: Wording): Step {
  if (reopened) return { rule: "intrusion.routine", struck, text: t("cards.step.paidLater") };
  if (outcome === "impossible") return { rule: "task.impossible", struck, text: t("cards.step.unpaid") };
  return { rule: "roll.refund", struck, text: t("cards.step.refund"), tone: "accent" };
}

export function returnedSteps({ effortReturned, terms, cause }: EntryOf<"task">, { t }: Wording): Step[] {
  const points = t("cards.points", { points: effortReturned, stat: t(`words.stat.${terms.stat}`) });
  const rule = cause === "intrusion" ? "intrusion.routine" : "task.declare";
  return when(effortReturned > 0, { rule, text: t("cards.step.effortReturned", { points }), tone: "accent" });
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
