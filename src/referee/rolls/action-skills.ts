import type { Sheet } from "../../contract/characters/sheet.ts";
import type { Action } from "../../contract/world/action.ts";
import { type Gravity, isSkilled } from "../../rules/index.ts";
import { fold } from "../text/fold.ts";
import type { Skilled } from "./skills.ts";

// The words, folded, by which the standard actions and the surroundings know their skills in Spanish and in English.

const DEVICES = "devices?|dispositivos?|aparatos?|machine\\w*|maquina\\w*|numenera";

/** A pattern for any of some words. Making a thing is not using it, so crafts are left out. */
function words(patterns: string): RegExp {
  return new RegExp(`^(?!.*\\b(craft|mak|crea|fabric)).*\\b(${patterns})\\b`);
}

const ACTION_WORDS: Readonly<Record<Action["kind"] | "swim", RegExp | null>> = {
  identify: words("identif\\w*|understand\\w*|comprend\\w*|comprension|numenera"),
  // Which field it is, only the task's title can say.
  recall: null,
  interact: words(
    "persua\\w*|intimid\\w*|brib\\w*|soborn\\w*|decei\\w*|deception|engan\\w*|mentir|lying|diploma\\w*|negoci\\w*|negotia\\w*|seduc\\w*|interac\\w*|animal handling|trato con animales",
  ),
  operate: new RegExp(`^(?!.*\\b(identif|craft|mak|crea|fabric)).*\\b(operat\\w*|${DEVICES})\\b`),
  disable: new RegExp(
    `^(?!.*\\b(identif|craft|mak|crea|fabric)).*\\b(disabl\\w*|desactiv\\w*|lock\\w*|cerraduras?|ganzuas?|${DEVICES})\\b`,
  ),
  perceive: words("percep\\w*|percei\\w*|percibir|observ\\w*|listen\\w*|escuchar|search\\w*|buscar"),
  jump: words("jump\\w*|leap\\w*|saltar|saltos?"),
  sneak: words("stealth\\w*|sneak\\w*|sigilo\\w*|hiding|esconderse|ocultarse"),
  climb: words("climb\\w*|trepar?|escalar|escalada"),
  ride: words("rid(e|ing)|montar?|equitacion|cabalgar"),
  move: words("run(ning)?|sprint\\w*|correr|carrera"),
  swim: words("swim\\w*|nadar|natacion"),
  push: null,
  resist: words("poison\\w*|disease\\w*|venenos?|enfermedad\\w*|(might|vigor) defen\\w*|defensa de vigor"),
};

const GRAVITY = "(?=.*\\b(gravity|gravedad|g)\\b)";
const GRAVITY_WORDS: Readonly<Record<Exclude<Gravity, "normal">, RegExp>> = {
  low: new RegExp(`${GRAVITY}.*\\b(low|baja)\\b`),
  high: new RegExp(`${GRAVITY}.*\\b(high|alta)\\b`),
  zero: new RegExp(`${GRAVITY}.*\\b(zero|cero|sin|0)\\b|\\b(weightless\\w*|ingravidez)\\b`),
};

export function skillsForAction({ skills }: Skilled, action: keyof typeof ACTION_WORDS): string[] {
  const found = skills.filter(({ name }) => ACTION_WORDS[action]?.test(fold(name)));
  // Persuading and threatening are different tasks, so only one way of interacting is suggested.
  return (action === "interact" ? found.slice(0, 1) : found).map(({ name }) => name);
}

export function actionsNamedIn(text: string): string[] {
  const folded = fold(text);
  return Object.entries(ACTION_WORDS)
    .filter(([, pattern]) => pattern?.test(folded))
    .map(([action]) => action);
}

export function isTrainedIn({ skills }: Sheet, what: keyof typeof GRAVITY_WORDS | "swimming"): boolean {
  const pattern = what === "swimming" ? ACTION_WORDS.swim : GRAVITY_WORDS[what];
  return skills.some(({ name, level }) => isSkilled(level) && pattern?.test(fold(name)));
}
