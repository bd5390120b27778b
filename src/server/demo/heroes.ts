import type { CommandInput } from "../../contract/commands.ts";
import { Sheet } from "../../contract/sheet.ts";
import type { demo } from "../../locales/es/demo.ts";
import type { Stat } from "../../rules/index.ts";
import { NO_ADVANCES } from "../../rules/index.ts";

export type Texts = typeof demo;
export type Hero = keyof Texts["heroes"];

const BUILDS: Readonly<Record<Hero, { readonly best: Stat; readonly pools: Sheet["pools"] }>> = {
  guide: { best: "might", pools: { might: 15, speed: 11, intellect: 8 } },
  scholar: { best: "intellect", pools: { might: 8, speed: 10, intellect: 16 } },
  thief: { best: "speed", pools: { might: 10, speed: 15, intellect: 11 } },
};

export function sheetOf(hero: Hero, texts: Texts): Sheet {
  const { name, description, descriptor, type, focus, notes, ...has } = texts.heroes[hero];
  const { best, pools } = BUILDS[hero];
  const weapon =
    hero === "guide" ? ({ weight: "medium", damage: 4 } as const) : ({ weight: "light", damage: 2 } as const);
  return Sheet.parse({
    name,
    description,
    descriptor,
    type,
    focus,
    tier: 1,
    advances: NO_ADVANCES,
    effort: 1,
    xp: 0,
    pools,
    maxPools: pools,
    edge: { might: 0, speed: 0, intellect: 0, [best]: 1 },
    track: "hale",
    recoveries: 0,
    skills: [{ name: has.skill, level: "trained" }],
    abilities: [{ name: has.ability, cost: 2, pool: best, eases: 1, text: has.abilityText }],
    attacks: [{ name: has.attack, kind: "melee", ...weapon, range: "immediate", practiced: true, cost: 0, pool: best }],
    armor: [],
    gear: [{ name: has.gear, quantity: 1, note: "" }],
    cypherLimit: 2,
    money: 5,
    notes,
  } satisfies CommandInput<"create-character">["sheet"]);
}
