import type { Sheet } from "../../../src/contract/characters/sheet.ts";
import type { CommandInput } from "../../../src/contract/game/commands.ts";
import { type PerStat, STATS, WEAPON_DAMAGE, WEIGHTS } from "../../../src/rules/index.ts";
import type { Chance } from "../seats/chance.ts";
import { affliction, TITLES, TOOLS, WORDS } from "./details.ts";

type SheetInput = CommandInput<"create-character">["sheet"];

const SKILLS = [
  ...TITLES,
  "Speed defence",
  "Initiative",
  "Healing",
  "Running",
  "Blades",
  "Smithing",
  "Swimming",
  "High gravity",
];

/** Some start frail, so that the damage track comes into play within a short game. */
export function sheet(chance: Chance): SheetInput {
  const perStat = (min: number, max: number): PerStat => ({
    might: chance.between(min, max),
    speed: chance.between(min, max),
    intellect: chance.between(min, max),
  });
  const pools = chance.maybe(0.25) ? perStat(2, 6) : perStat(7, 16);
  return {
    name: chance.pick(["Ash", "Briar", "Cinder", "Dune"]),
    description: "",
    descriptor: "",
    type: "",
    focus: "",
    tier: chance.between(1, 3),
    effort: chance.between(1, 3),
    xp: chance.between(0, chance.maybe(0.2) ? 20 : 4),
    pools,
    maxPools: pools,
    edge: perStat(0, 2),
    track: "hale",
    recoveries: 0,
    skills: chance
      .some(0.45, SKILLS)
      .map((name) => ({ name, level: chance.pick(["trained", "trained", "specialized", "inability"]) })),
    abilities: chance.several(0.5, ["Ward", "Surge"]).map((name) => ability(chance, name)),
    attacks: attacks(chance),
    armor: chance.some(0.4, [
      { name: "Mail", rating: 2, speedCost: 1, suit: true, worn: true },
      { name: "Shield", rating: 0, speedCost: 0, suit: false, worn: true, shield: true },
    ]),
    gear: chance.some(0.6, [TOOLS, "Rope"]).map((name) => ({ name, quantity: chance.between(1, 3), note: "" })),
    cypherLimit: chance.between(1, 3),
    money: chance.between(0, 9),
    notes: "",
  };
}

function ability(chance: Chance, name: string): Sheet["abilities"][number] {
  return { name, cost: chance.between(0, 4), pool: chance.pick(STATS), eases: chance.between(0, 2), text: WORDS };
}

function attacks(chance: Chance): SheetInput["attacks"] {
  const weight = chance.pick(WEIGHTS);
  const weapon = {
    weight,
    damage: WEAPON_DAMAGE[weight],
    practiced: chance.maybe(0.85),
    cost: 0,
    pool: "might",
  } as const;
  const power = { kind: "ability", weight: null, range: "short", practiced: true, pool: "intellect" } as const;
  const inflicts = chance.maybe(0.5) ? affliction(chance) : null;
  return chance.several<SheetInput["attacks"][number]>(0.65, [
    { ...weapon, name: "Blade", kind: "melee", range: "immediate", skill: "Blades" },
    { ...weapon, name: "Bow", kind: "ranged", range: "long" },
    { ...power, name: "Ray", damage: 3, cost: 1, harms: chance.pick(["might", "intellect"]), inflicts },
    { ...power, name: "Burst", damage: 2, cost: 3, area: true, minimum: chance.between(0, 1) },
  ]);
}
