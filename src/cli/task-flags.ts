import type { Command } from "commander";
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
import type { Texts } from "./texts.ts";
import { choiceOf, signedNumber, wholeNumber } from "./values.ts";

/** Each flag, under the name that Commander gives its value, with the kind of value that it takes. */
const TASK_FLAGS = {
  difficulty: "n",
  skill: "skill",
  assets: "n",
  bonus: "±n",
  eased: "n",
  hindered: "n",
  modifiers: "json",
  effort: "n",
  effortLimit: "n",
  pool: "n",
  edge: "n",
  initialCost: "n",
  abilityCost: "n",
  armorCost: "n",
  impaired: null,
  retry: null,
  sealed: null,
  opposed: "n",
  damage: "n",
  damageEffort: "n",
  armor: "n",
  area: null,
  minimum: "n",
  takeEffect: null,
  edgeOnTotal: null,
  attackEffects: null,
  die: "n",
  json: null,
} as const;

type FlagName = keyof typeof TASK_FLAGS;

/** The flags as they were typed. */
export type TaskFlags = { readonly [Name in FlagName]?: (typeof TASK_FLAGS)[Name] extends null ? true : string };

const READERS = { n: wholeNumber, "±n": signedNumber, skill: readSkill, json: readJson };

function flagOf(name: FlagName): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export function addTaskFlags(command: Command, { t }: Texts, except: readonly FlagName[] = []): Command {
  for (const name of Object.keys(TASK_FLAGS) as FlagName[]) {
    const value = TASK_FLAGS[name] ? ` <${TASK_FLAGS[name]}>` : "";
    if (!except.includes(name)) command.option(flagOf(name) + value, t(`flags.${name}`));
  }
  return command;
}

/** A value that cannot be read is passed on as one that the resolver refuses, so that its checks are the only ones. */
export function taskOf(flags: TaskFlags): TaskInput {
  const values = Object.entries(flags).map(([name, typed]) => {
    const kind = TASK_FLAGS[name as FlagName];
    return [name, kind ? READERS[kind](String(typed)) : typed];
  });
  const { damage, damageEffort, armor, area, minimum, takeEffect, edgeOnTotal, attackEffects, die, json, ...task } =
    Object.fromEntries(values);
  // `--armor` alone is more likely a slip for `--armor-cost` than an attack that does no damage.
  const attacks = [damage, damageEffort, armor, area, minimum, takeEffect].some((value) => value !== undefined);
  return {
    ...task,
    attack: attacks
      ? { damage: damage ?? Number.NaN, effort: damageEffort, armor, area, minimum, takeEffect }
      : undefined,
    houseRules: { edgeOnTotal, attackEffects },
  };
}

function readSkill(text: string): string {
  return choiceOf(text, SKILL_LEVELS, (words, level) => words.skill[level]) ?? text;
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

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
