import { LIMITS } from "../../../contract/common/limits.ts";
import { findNamed } from "../../../referee/rolls/skills.ts";
import { fold } from "../../../referee/text/fold.ts";
import { type Range, WEAPON_DAMAGE, WEIGHTS, type Weight } from "../../../rules/index.ts";
import { shorten } from "../draft/draft.ts";
import { blowOf } from "./blow.ts";
import { buttonEffects, noteRollSettings, rollButton } from "./button.ts";
import type { Fields } from "./fields.ts";
import { type Lists, priceOf, ratingOf } from "./lists.ts";
import { textOf } from "./notes.ts";
import { reachIn, reachInProse, throwIn } from "./reach.ts";

type Attack = Lists["attacks"][number];

const ONLY_A_RANGE =
  /^((range|distance|alcance|distancia) )?(immediate|short|long|inmediat.|cort.|larg.|melee)?( (range|distance))?$/;
const IN_HAND = /^$|\b(melee|cuerpo a cuerpo)\b/;

/** fight.attack. It may add the attack's skill to `skills`. */
export function attackOf(entry: Fields, skills: Lists["skills"]): Attack {
  const type = entry.word("basic.type", "attackType");
  const weight = WEIGHTS.find((known) => type.startsWith(known)) ?? null;
  const stated = entry.word(...RANGE);
  const text = textOf(entry, ONLY_A_RANGE.test(stated) ? "" : entry.line(...RANGE));
  const words = fold(shorten(text, LIMITS.text));
  const { range, ranged } = rangeOf(entry, stated, words);
  const kind = type === "special ability" ? "ability" : ranged ? "ranged" : "melee";
  const { cost, pool } = priceOf(entry, { cost: rollButton("additionalCost"), pool: rollButton("pool") });
  if (kind === "ability" && !pool) entry.say("pool-assumed");
  noteRollSettings(entry, "damage");

  const countsFor = { roll: "attack", weapon: shorten(entry.name) } as const;
  const effects = buttonEffects(entry, ownSteps(entry, weight)).map((effect) => ({ ...effect, countsFor }));
  return {
    name: entry.name,
    kind,
    weight,
    damage: entry.needed("damage", weight ? WEAPON_DAMAGE[weight] : 0, "basic.damage", "damage"),
    range,
    ...blowOf(entry, words),
    cost,
    pool: pool ?? (kind === "ability" ? "intellect" : kind === "ranged" ? "speed" : "might"),
    ...trainingOf(entry, skills),
    ...(text !== "" && { text }),
    ...(effects.length > 0 && { effects }),
  };
}

const RANGE = ["basic.range", "range"];

/** A weapon that is thrown stays a melee weapon, and reaches as far as its throw. */
function rangeOf(entry: Fields, stated: string, words: string): { readonly range: Range; readonly ranged: boolean } {
  const from = entry.line(...RANGE);
  const reach = reachIn(stated);
  if (reach?.shortened) entry.say("range-shortened", "range", { from });
  const thrown = reach && reach.range !== "immediate" ? null : throwIn(words);
  if (thrown) {
    entry.say(thrown === "long" ? "thrown-long" : "thrown-short", "range");
    return { range: thrown, ranged: false };
  }
  if (reach) {
    // Published files leave a melee weapon's range blank, so this may well be a gun for close quarters.
    if (reach.range === "immediate" && !IN_HAND.test(stated)) entry.say("melee-assumed", "range", { from });
    return { range: reach.range, ranged: reach.range !== "immediate" };
  }
  const told = stated === "" ? reachInProse(words)?.range : undefined;
  if (stated !== "") entry.say("range-assumed", "range", { from });
  else entry.say(`no-range-${told ?? "immediate"}`, "range");
  return { range: told ?? "immediate", ranged: told !== undefined && told !== "immediate" };
}

/** In Foundry a light weapon's step is written on the attack. Here it comes from the weight, so it counts once. */
function ownSteps(entry: Fields, weight: Weight | null): number {
  const steps = entry.number("steps", 0, "basic.steps", "modifiedBy");
  const from = entry.word("basic.modifier", "modified") === "hindered" ? 0 - steps : steps;
  if (weight !== "light") return from;
  if (from !== 0) return from - 1;
  entry.say("steps", null, { from, to: 1 });
  return 0;
}

function trainingOf(entry: Fields, skills: Lists["skills"]): Pick<Attack, "practiced" | "skill"> {
  const level = ratingOf(entry, "basic.skillRating", "skillRating");
  if (!level || level === "inability") return { practiced: !level, skill: null };
  const kept = skills.slice(0, LIMITS.listItems).map((skill) => ({ ...skill, name: shorten(skill.name) }));
  const same = findNamed(kept, shorten(entry.name));
  if (!same) skills.push({ name: entry.name, level });
  if (same?.level !== level) entry.say(same ? "skill-differs" : "skill-added");
  return { practiced: true, skill: entry.name };
}
