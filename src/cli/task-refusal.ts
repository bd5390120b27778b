import {
  D20,
  MAX_EFFORT,
  type Modifier,
  priceTask,
  SKILL_LEVELS,
  type TaskInput,
  type TaskRefusal,
  type TaskRefusalCode,
} from "../rules/index.ts";
import { MAX_NUMBER } from "../rules/task-input.ts";
import { fail, printJson } from "./output.ts";
import { type FlagName, flagOf, type TaskFlags, taskOf } from "./task-flags.ts";
import type { Texts } from "./texts.ts";

const EXAMPLE: readonly Modifier[] = [{ rule: "task.asset", kind: "asset", amount: -1 }];

/** Why the rules do not allow a task, as a clause. */
export function ruleBroken(code: TaskRefusalCode, task: TaskInput, { t }: Texts): string {
  return t(`refused.${code}`, { limit: task.effortLimit ?? MAX_EFFORT, cost: priceTask(task).total, pool: task.pool });
}

/** `max` is the most that the flag at fault may be, where a command allows less than the resolver. */
export function refuse(refusal: TaskRefusal, flags: TaskFlags, texts: Texts, max: number = MAX_NUMBER): void {
  if (flags.json) printJson(refusal);
  const { code, field = "" } = refusal;
  if (code === "invalid-input") fail(flagAtFault(field, flags, texts, max));
  else fail(texts.t("refused.because", { reason: ruleBroken(code, taskOf(flags), texts) }));
}

function flagAtFault(field: string, flags: TaskFlags, { t }: Texts, max: number): string {
  const name = (field === "attack.effort" ? "damageEffort" : field.replace("attack.", "")) as FlagName;
  const about = { flag: flagOf(name), value: flags[name] };
  if (about.value === undefined) return t("invalid.missing", about);
  if (name === "modifiers") return t("invalid.modifiers", { ...about, example: JSON.stringify(EXAMPLE) });
  if (name === "skill") {
    return t("invalid.choice", { ...about, choices: SKILL_LEVELS.map((level) => t(`words.skill.${level}`)) });
  }
  return t("invalid.number", {
    ...about,
    ...(name === "die" ? { min: 1, max: D20 } : { min: name === "bonus" ? -max : 0, max }),
  });
}
