import type { Sheet } from "../../../../contract/characters/sheet.ts";
import { NO_ADVANCES } from "../../../../rules/index.ts";

export function climber(changes: Partial<Sheet> = {}): Sheet {
  return {
    name: "Brezna",
    description: "",
    descriptor: "",
    type: "",
    focus: "",
    tier: 1,
    effort: 1,
    xp: 0,
    pools: { might: 14, speed: 11, intellect: 9 },
    maxPools: { might: 14, speed: 11, intellect: 9 },
    edge: { might: 1, speed: 0, intellect: 0 },
    track: "hale",
    recoveries: 0,
    skills: [
      { name: "Trepar", level: "trained" },
      { name: "Persuasión", level: "inability" },
    ],
    abilities: [{ name: "Impulso", cost: 2, pool: "might", eases: 1, text: "" }],
    attacks: [],
    armor: [],
    gear: [{ name: "Cuerda", quantity: 1, note: "" }],
    advances: NO_ADVANCES,
    cypherLimit: 2,
    money: 0,
    notes: "",
    ...changes,
  };
}
