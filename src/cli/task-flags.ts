import type { Command } from "commander";
import { SKILL_LEVELS, type TaskInput } from "../rules/index.ts";
import { choiceOf } from "./choice.ts";
import type { Texts } from "./texts.ts";
import { signedNumber, wholeNumber } from "./whole-number.ts";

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

export type FlagName = keyof typeof TASK_FLAGS;

/** The flags as they were typed. */
export type TaskFlags = { readonly [Name in FlagName]?: (typeof TASK_FLAGS)[Name] extends null ? true : string };

const READERS = { n: wholeNumber, "±n": signedNumber, skill: readSkill, json: readJson };

export function flagOf(name: FlagName): string {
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
