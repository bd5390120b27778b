import { LIMITS } from "../../../contract/common/limits.ts";
import type { CommandInput } from "../../../contract/game/commands.ts";
import { fold } from "../../../referee/text/fold.ts";
import { type Effect, STATS, type Stat } from "../../../rules/index.ts";
import { shorten } from "../draft/draft.ts";
import { blowOf } from "./blow.ts";
import { buttonEffects, buttonSkill, noteRollSettings, rollButton } from "./button.ts";
import type { Fields } from "./fields.ts";
import { textOf } from "./notes.ts";
import { reachInProse } from "./reach.ts";

export type Lists = Pick<
  CommandInput<"create-character">["sheet"],
  "skills" | "abilities" | "attacks" | "armor" | "gear"
>;
type One<List extends keyof Lists> = Lists[List][number];

const CURRENCIES = [1, 2, 3, 4, 5, 6];

/** Null for `Practiced`, which gives no step. */
export function ratingOf(entry: Fields, ...paths: string[]): One<"skills">["level"] | null {
  const word = entry.word(...paths);
  const level = (["inability", "trained", "specialized"] as const).find((known) => known === word) ?? null;
  if (!level && word !== "practiced" && word !== "")
    entry.say("value-left-out", "level", { from: entry.line(...paths) });
  return level;
}

export function skillOf(entry: Fields): One<"skills"> | null {
  const level = ratingOf(entry, "basic.rating", "skillLevel");
  if (!level) entry.say("no-step");
  noteRollSettings(entry, "assets", "additionalSteps", "bonus", "freeEffort", "damage", "additionalCost");
  return level && { name: entry.name, level };
}

/** `Pool` is Foundry's word for none chosen. A cost in anything but a stat cannot be charged as points. */
export function priceOf(
  entry: Fields,
  paths: { readonly cost: string[]; readonly pool: string[] },
): { readonly cost: number; readonly pool: Stat | null } {
  const cost = entry.number("cost", 0, ...paths.cost);
  const word = entry.word(...paths.pool);
  const pool = STATS.find((stat) => stat === word) ?? null;
  if (pool || cost === 0 || word === "pool" || word === "") return { cost, pool };
  entry.say("value-left-out", "cost", { from: `${cost} ${entry.line(...paths.pool)}` });
  return { cost: 0, pool };
}

/** It has `effects` only if its roll button states some. What its text says is left to be suggested. */
export function abilityOf(entry: Fields): One<"abilities"> {
  const paths = { cost: ["basic.cost", "costPoints"], pool: ["basic.pool", "costPool"] };
  const xp = entry.word(...paths.pool) === "xp" ? entry.number("cost", 0, ...paths.cost) : null;
  const { cost, pool } = xp === null ? priceOf(entry, paths) : { cost: 0, pool: null };
  if (cost > 0 && !pool) entry.say("pool-assumed");
  noteRollSettings(entry, "additionalCost");
  const text = entry.html("text", "description");
  const moves = [...buttonSkill(entry), ...buttonEffects(entry)].map((effect): Effect => ({ ...effect, when: "move" }));
  const effects = [...ownAttack(entry, pool ?? "intellect", text), ...moves];
  return {
    name: entry.name,
    cost,
    pool: pool ?? "intellect",
    eases: 0,
    text,
    ...(xp ? { xp } : {}),
    ...(effects.length > 0 && { effects }),
  };
}

/** An ability whose roll button deals damage is an attack. Only its text can tell how far it goes. */
function ownAttack(entry: Fields, pool: Stat, text: string): Effect[] {
  const amount = entry.number("damage", 0, ...rollButton("damage"));
  if (amount === 0) return [];
  if (amount < 0 || amount > LIMITS.pool) {
    entry.say("value-left-out", "damage", { from: amount });
    return [];
  }
  const words = fold(shorten(text, LIMITS.text));
  const range = reachInProse(words)?.range ?? "short";
  entry.say(`no-range-${range}`, "range");
  const stat = STATS.find((each) => each === entry.word(...rollButton("pool"))) ?? pool;
  return [{ kind: "attack", when: "action", amount, stat, range, ...blowOf(entry, words) }];
}

export function armorOf(entry: Fields): One<"armor"> {
  const rating = entry.number("rating", 0, "basic.rating", "armorValue");
  const speedCost = entry.number("speedCost", 0, "basic.cost", "speedCost");
  // Foundry has no shields, so people enter one as armor of rating 0. With a negative cost it stands for training.
  const shield = rating === 0 && speedCost >= 0;
  if (shield) entry.say("shield");
  const suit = rating > 0 && /^(light|medium|heavy)/.test(entry.word("basic.type", "armorType"));
  const worn = entry.flag("active", "armorActive") ?? true;
  const text = textOf(entry);
  return { name: entry.name, rating, speedCost, suit, shield, worn, ...(text !== "" && { text }) };
}

export function gearOf(entry: Fields): One<"gear"> {
  const level = entry.line("basic.level", "level");
  if (level !== "") entry.say("value-left-out", "level", { from: level });
  const quantity = entry.number("quantity", 1, "basic.quantity", "quantity");
  return { name: entry.name, quantity, note: entry.html("note", "description").replace(/\s+/g, " ") };
}

/** A sheet has one kind of money, which is the file's first. */
export function moneyOf(actor: Fields): number {
  const paths = (now: string, before: string, number: number): string[] => [
    `settings.equipment.currency.${now}${number}`,
    `settings.currency.${before}${number === 1 ? "" : number}`,
  ];
  for (const number of CURRENCIES.slice(1)) {
    const amount = actor.line(...paths("quantity", "quantity", number));
    const from = `${amount} ${actor.line(...paths("labelCategory", "name", number))}`.trim();
    if (Number(amount) !== 0) actor.say("value-left-out", "money", { from });
  }
  return actor.number("money", 0, ...paths("quantity", "quantity", 1));
}
