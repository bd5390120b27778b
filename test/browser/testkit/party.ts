import type { Sheet } from "../../../src/contract/characters/sheet.ts";
import { BLANK_SHEET } from "../../../src/web/features/characters/form/blank.ts";
import { BLANK_ITEMS } from "../../../src/web/kit/fields/entries.ts";

function character(name: string, [might, speed, intellect]: [number, number, number], rest: Partial<Sheet>): Sheet {
  const pools = { might, speed, intellect };
  return { ...BLANK_SHEET, name, pools, maxPools: pools, ...rest };
}

const trained = (...names: string[]): Sheet["skills"] => names.map((name) => ({ name, level: "trained" }));

export const BREZNA = character("Brezna", [14, 11, 9], {
  description: "Estibadora de manos enormes, que no se fía de nada que brille.",
  edge: { might: 1, speed: 0, intellect: 0 },
  skills: trained("Trepar"),
  attacks: [{ ...BLANK_ITEMS.attacks, name: "Espada", damage: 4 }],
  armor: [{ ...BLANK_ITEMS.armor, name: "Jubón de cuero", rating: 1, speedCost: 0 }],
});

export const OSKIL = character("Oskil", [8, 10, 16], {
  description: "Desmonta todo lo que zumba, y casi siempre le sobran piezas.",
  edge: { might: 0, speed: 0, intellect: 1 },
  effort: 2,
  skills: trained("Identificar numenera"),
  attacks: [
    { ...BLANK_ITEMS.attacks, name: "Rayo", kind: "ability", weight: null, damage: 4, range: "short", cost: 1 },
  ],
});

export const TAVIRA = character("Tavira", [10, 14, 10], {
  description: "Carpintera de ribera. Nadie la oye llegar.",
  edge: { might: 0, speed: 1, intellect: 0 },
  skills: trained("Sigilo", "Carpintería"),
  attacks: [{ ...BLANK_ITEMS.attacks, name: "Arco", kind: "ranged", damage: 4, range: "long" }],
  notes: "Fue ella quien apagó el faro.",
});

export const DRUMO = character("Drumo", [12, 10, 10], {
  description: "Pescador sin barca.",
  attacks: [{ ...BLANK_ITEMS.attacks, name: "Lanza", damage: 4 }],
});
