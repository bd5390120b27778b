import type { CommandInput } from "../../../contract/game/commands.ts";
import { STATS, type Stat } from "../../../rules/index.ts";
import { type Fields, noteRollSettings } from "./fields.ts";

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
  noteRollSettings(entry);
  return level && { name: entry.name, level };
}

/** `Pool` is Foundry's word for none chosen. A cost in anything but a stat, such as XP, cannot be charged. */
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

export function abilityOf(entry: Fields): One<"abilities"> {
  const { cost, pool } = priceOf(entry, { cost: ["basic.cost", "costPoints"], pool: ["basic.pool", "costPool"] });
  if (cost > 0 && !pool) entry.say("pool-assumed");
  noteRollSettings(entry);
  return { name: entry.name, cost, pool: pool ?? "intellect", eases: 0, text: entry.html("text", "description") };
}

export function armorOf(entry: Fields): One<"armor"> {
  const rating = entry.number("rating", 0, "basic.rating", "armorValue");
  const speedCost = entry.number("speedCost", 0, "basic.cost", "speedCost");
  // Foundry has no shields, so people enter one as armor of rating 0. With a negative cost it stands for training.
  const shield = rating === 0 && speedCost >= 0;
  if (shield) entry.say("shield");
  const suit = rating > 0 && /^(light|medium|heavy)/.test(entry.word("basic.type", "armorType"));
  return { name: entry.name, rating, speedCost, suit, shield, worn: entry.flag("active", "armorActive") ?? true };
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
