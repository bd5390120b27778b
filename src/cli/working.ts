import type { AppliedModifier, Resolution, TaskInput } from "../rules/index.ts";
import type { Texts } from "./texts.ts";

/** The lines that explain a result, from the task's difficulty to its cost. */
export function working(task: TaskInput, result: Resolution, texts: Texts): string[] {
  const { t } = texts;
  const { die, bonus, effect } = result;
  const onDie = { sign: bonus < 0 ? "-" : "+", bonus: Math.abs(bonus) };
  const outcome = t(`words.outcome.${result.outcome}`);
  return [
    t(task.opposed === undefined ? "roll.difficulty" : "roll.opposed", task),
    ...result.modifiers.map((modifier) => modifierLine(modifier, texts)),
    t(task.opposed === undefined ? "roll.final" : "roll.target", result),
    ...(die === null ? [] : [t(bonus === 0 ? "roll.die" : "roll.dieWithBonus", { die, ...onDie, total: die + bonus })]),
    t(die === null ? "roll.unrolled" : "roll.outcome", { outcome }),
    ...(task.attack ? [t("roll.damage", result)] : []),
    ...(effect ? [t("roll.effect", { effect: t(`words.effect.${effect}`) })] : []),
    ...(result.intrusion ? [t("roll.intrusion")] : []),
    costLine(result, texts),
  ];
}

function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : String(amount);
}

function modifierLine({ rule, kind, amount, applied, source, limitedBy }: AppliedModifier, { t }: Texts): string {
  const name = `${source || t(`roll.kind.${kind}`)} (${rule})`;
  const label = kind === "bonus" ? t("roll.onDie", { label: name }) : name;
  const text = limitedBy ? t("roll.limited", { label, amount: signed(amount), rule: limitedBy }) : label;
  return `${signed(applied).padStart(4)}  ${text}`;
}

function costLine({ outcome, cost, price }: Resolution, { t }: Texts): string {
  const line = t("roll.cost", { cost });
  if (outcome === "impossible") return line;
  if (cost < price.total) return t("roll.refunded", price);
  const parts = (["effort", "initial", "ability", "edge"] as const)
    .filter((part) => price[part] > 0)
    .map((part) => `${t(`roll.price.${part}`)} ${part === "edge" ? -price[part] : price[part]}`);
  return parts.length > 0 ? `${line} (${parts.join(", ")})` : line;
}
