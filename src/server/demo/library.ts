import type { z } from "zod";
import type { Sheet } from "../../contract/characters/sheet.ts";
import { CreatureAttack } from "../../contract/creatures/attack.ts";
import type { NpcDetails } from "../../contract/creatures/npc.ts";
import type { ItemDetails } from "../../contract/items/item.ts";
import { LibraryEntry } from "../../contract/library/entry.ts";
import { plainNpc } from "../../referee/sheets/plain-npc.ts";
import { WEAPON_DAMAGE } from "../../rules/index.ts";
import type { Db } from "../db/tables.ts";
import { addEntry } from "../library/changes.ts";
import { unrefused } from "./cast.ts";
import type { Hero } from "./heroes.ts";
import type { StoryTexts } from "./texts.ts";

type Entry = z.input<typeof LibraryEntry>;

/** The ability that each hero takes from the library. The guide's and the thief's are moves. */
export function abilitiesOf({ library }: StoryTexts): Record<Hero, Sheet["abilities"][number]> {
  const [price, move] = [{ cost: 2, eases: 0 }, { when: "move" } as const];
  return {
    guide: {
      ...library.swing,
      ...price,
      pool: "might",
      effects: [{ ...move, kind: "damage", amount: 2, countsFor: { roll: "melee" } }],
    },
    scholar: {
      ...library.stitch,
      ...price,
      pool: "intellect",
      effects: [{ kind: "heal", amount: "1d6", when: "action", on: "target" }],
    },
    thief: {
      ...library.aim,
      ...price,
      pool: "speed",
      effects: [{ ...move, kind: "ease", amount: 1, countsFor: { roll: "ranged" } }],
    },
  };
}

/** The cypher that each hero starts with. The thief does not know what hers is. */
export function cyphersOf({ library }: StoryTexts): Record<Hero, z.input<typeof ItemDetails>> {
  const cypher = { kind: "cypher", level: 4 } as const;
  return {
    guide: {
      ...cypher,
      ...library.thunder,
      effects: [{ kind: "attack", amount: "level", when: "action", stat: "speed", range: "short", area: true }],
    },
    scholar: {
      ...cypher,
      ...library.wax,
      effects: [{ kind: "asset", amount: 1, when: "action", lasts: { for: "roll" } }],
    },
    thief: {
      ...cypher,
      ...library.shell,
      identified: false,
      effects: [{ kind: "armor", amount: 2, when: "action", lasts: { for: "minutes", amount: 10 } }],
    },
  };
}

export function creaturesOf({ fight, horde }: StoryTexts): Record<"crab" | "hatchling", NpcDetails> {
  const attacks = (name: string): CreatureAttack[] => [CreatureAttack.parse({ name })];
  return {
    crab: { ...plainNpc("", 3), ...fight.foe, attacks: attacks(fight.claw) },
    hatchling: { ...plainNpc("", 1), ...horde.foe, attacks: attacks(horde.attack) },
  };
}

/** Gives the GM all that the story uses, and a table of loot to roll on. */
export async function stockLibrary(db: Db, accountId: string, texts: StoryTexts): Promise<void> {
  const { harpoon, waterskin, finds } = texts.library;
  const weapon = {
    kind: "melee",
    range: "immediate",
    weight: "heavy",
    practiced: true,
    cost: 0,
    pool: "might",
  } as const;
  const loot = [
    ...Object.values(cyphersOf(texts)).map((details) => ({ kind: "cypher", details }) as const),
    { kind: "weapon", details: { ...weapon, name: harpoon, damage: WEAPON_DAMAGE.heavy } },
    { kind: "gear", details: { name: waterskin, quantity: 1, note: "" } },
  ] satisfies Entry[];
  const rows = loot.map(({ kind, details: { name } }) => ({ weight: 1, text: name, entry: { kind, name } }));
  const entries: Entry[] = [
    ...loot,
    ...Object.values(abilitiesOf(texts)).map((details) => ({ kind: "ability", details }) as const),
    ...Object.values(creaturesOf(texts)).map((details) => ({ kind: "creature", details }) as const),
    { kind: "table", details: { ...finds, rows } },
  ];
  for (const entry of entries)
    unrefused(await addEntry(db, accountId, { entry: LibraryEntry.parse(entry), replace: false }));
}
