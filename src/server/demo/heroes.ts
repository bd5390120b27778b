import { Sheet } from "../../contract/characters/sheet.ts";
import type { CommandInput } from "../../contract/game/commands.ts";
import type { demo } from "../../locales/es/demo.ts";
import { NO_ADVANCES, type Stat, WEAPON_DAMAGE } from "../../rules/index.ts";

export type Texts = typeof demo;
export type Hero = keyof Texts["heroes"];

type SheetInput = CommandInput<"create-character">["sheet"];

const BUILDS: Readonly<Record<Hero, { readonly best: Stat; readonly pools: Sheet["pools"] }>> = {
  guide: { best: "might", pools: { might: 15, speed: 11, intellect: 8 } },
  scholar: { best: "intellect", pools: { might: 8, speed: 10, intellect: 16 } },
  thief: { best: "speed", pools: { might: 10, speed: 15, intellect: 11 } },
};

export function sheetOf(hero: Hero, texts: Texts): Sheet {
  const { name, description, descriptor, type, focus, notes, ...has } = texts.heroes[hero];
  const { best, pools } = BUILDS[hero];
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
    attacks: attacksOf(texts)[hero],
    armor: [],
    gear: [{ name: has.gear, quantity: 1, note: "" }],
    cypherLimit: 2,
    money: 5,
    notes,
  } satisfies SheetInput);
}

function attacksOf({ heroes: { guide, scholar, thief } }: Texts): Record<Hero, SheetInput["attacks"]> {
  const melee = { kind: "melee", range: "immediate", practiced: true, cost: 0, pool: "might" } as const;
  const light = { ...melee, weight: "light", damage: WEAPON_DAMAGE.light } as const;
  const medium = { ...melee, weight: "medium", damage: WEAPON_DAMAGE.medium } as const;
  const blast = { kind: "ability", weight: null, range: "short", practiced: true, pool: "intellect" } as const;
  return {
    guide: [{ ...medium, name: guide.attack }],
    scholar: [
      { ...light, name: scholar.attack },
      { ...blast, name: scholar.blast, damage: 2, cost: 3, area: true },
    ],
    thief: [
      { ...light, name: thief.attack },
      { ...medium, name: thief.bow, kind: "ranged", range: "long" },
    ],
  };
}
