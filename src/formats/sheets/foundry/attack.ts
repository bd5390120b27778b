import { LIMITS } from "../../../contract/common/limits.ts";
import { findNamed } from "../../../referee/rolls/skills.ts";
import { type Range, WEAPON_DAMAGE, WEIGHTS, type Weight } from "../../../rules/index.ts";
import { shorten } from "../draft/draft.ts";
import { type Fields, noteRollSettings, rollButton } from "./fields.ts";
import { type Lists, priceOf, ratingOf } from "./lists.ts";

type Attack = Lists["attacks"][number];

/** A range is free text. The farthest that it names counts, and anything past long is long. */
const RANGE_WORDS: readonly (readonly [Range, RegExp])[] = [
  ["long", /\b(long|larg[ao])\b/],
  ["short", /\b(short|cort[ao])\b/],
  ["immediate", /^$|\b(immediate|inmediat[ao]|melee|cuerpo a cuerpo)\b/],
];
const ONLY_A_RANGE = /^((range|distance|alcance|distancia) )?\S*( (range|distance))?$/;
const VERY = /\b(very|muy)\b/;

/** fight.attack. `remark` is the range's text where it says more than a range. It may add the attack's skill to `skills`. */
export function attackOf(entry: Fields, skills: Lists["skills"]): { readonly attack: Attack; readonly remark: string } {
  const type = entry.word("basic.type", "attackType");
  const weight = WEIGHTS.find((known) => type.startsWith(known)) ?? null;
  const { range, remark } = rangeOf(entry);
  const kind = type === "special ability" ? "ability" : range === "immediate" ? "melee" : "ranged";
  const { cost, pool } = priceOf(entry, { cost: rollButton("additionalCost"), pool: rollButton("pool") });
  if (kind === "ability" && !pool) entry.say("pool-assumed");
  noteRollSettings(entry);

  const attack: Attack = {
    name: entry.name,
    kind,
    weight,
    damage: entry.needed("damage", weight ? WEAPON_DAMAGE[weight] : 0, "basic.damage", "damage"),
    range,
    // fight.area: Foundry marks one only by the 2 damage that a level of Effort adds.
    area: entry.line(...rollButton("damagePerLOE")) === "2",
    cost,
    pool: pool ?? (kind === "ability" ? "intellect" : kind === "ranged" ? "speed" : "might"),
    ...trainingOf(entry, weight, skills),
  };
  return { attack, remark };
}

function rangeOf(entry: Fields): { readonly range: Range; readonly remark: string } {
  const from = entry.line("basic.range", "range");
  const words = entry.word("basic.range", "range");
  const [range] = RANGE_WORDS.find(([, pattern]) => pattern.test(words)) ?? [];
  if (!range) entry.say("range-assumed", "range", { from });
  if (range === "long" && VERY.test(words)) entry.say("range-shortened", "range", { from });
  return { range: range ?? "immediate", remark: range && ONLY_A_RANGE.test(words) ? "" : from };
}

function trainingOf(
  entry: Fields,
  weight: Weight | null,
  skills: Lists["skills"],
): Pick<Attack, "practiced" | "skill"> {
  // In Foundry a light weapon's step is written on the attack. Here it comes from the weight, so it counts once.
  const steps = entry.number("steps", 0, "basic.steps", "modifiedBy");
  const from = entry.word("basic.modifier", "modified") === "hindered" ? 0 - steps : steps;
  const to = weight === "light" ? 1 : 0;
  if (from !== to) entry.say("steps", null, { from, to });

  const level = ratingOf(entry, "basic.skillRating", "skillRating");
  if (!level || level === "inability") return { practiced: !level, skill: null };
  const kept = skills.slice(0, LIMITS.listItems).map((skill) => ({ ...skill, name: shorten(skill.name) }));
  const same = findNamed(kept, shorten(entry.name));
  if (!same) skills.push({ name: entry.name, level });
  if (same?.level !== level) entry.say(same ? "skill-differs" : "skill-added");
  return { practiced: true, skill: entry.name };
}
