import { randomInt } from "node:crypto";
import type { Command } from "commander";
import { isD20 } from "../rules/die.ts";
import {
  type AppliedModifier,
  D20,
  type Resolution,
  resolveTask,
  type TaskInput,
  type TaskRefusal,
} from "../rules/index.ts";
import { printJson } from "./output.ts";
import { addTaskFlags, refuse, type TaskFlags, taskOf } from "./task-flags.ts";
import type { Texts } from "./texts.ts";
import { wholeNumber } from "./values.ts";

const BAD_DIE: TaskRefusal = { outcome: "refused", code: "invalid-input", field: "die" };

export function addRoll(program: Command, texts: Texts): void {
  addTaskFlags(program.command("roll"), texts)
    .description(texts.t("roll.about"))
    .action((flags: TaskFlags) => {
      const task = taskOf(flags);
      const die = flags.die === undefined ? randomInt(1, D20 + 1) : wholeNumber(flags.die);
      // The resolver would overlook a mistyped die on a task that needs none.
      const result = isD20(die) ? resolveTask(task, die) : BAD_DIE;
      if (result.outcome === "refused") refuse(result, flags, texts);
      else if (flags.json) printJson(result);
      else console.log(working(task, result, texts).join("\n"));
    });
}

/** The lines that explain a result, from the task's difficulty to its cost. */
function working(task: TaskInput, result: Resolution, texts: Texts): string[] {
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
