import { LibraryEntry } from "../../../contract/library/entry.ts";
import { plainNpc } from "../../../referee/sheets/plain-npc.ts";

const entry = (kind: string, details: object) => LibraryEntry.parse({ kind, details });

export const ability = (name: string, text = "", cost = 2): LibraryEntry => ({
  kind: "ability",
  details: { name, cost, pool: "intellect", eases: 0, text },
});
export const cypher = (name: string, text = "") => entry("cypher", { kind: "cypher", name, level: "1d6+2", text });
export const creature = (name: string, level = 3) => entry("creature", plainNpc(name, level));

export const EVERY_KIND = [
  ability("Chispazo", "Una chispa salta de tu mano."),
  entry("skill", { name: "Nadar", level: "trained" }),
  entry("weapon", {
    name: "Arpón",
    kind: "melee",
    weight: "medium",
    damage: 4,
    range: "immediate",
    practiced: true,
    cost: 0,
    pool: "might",
    effects: [{ kind: "damage", amount: 1 }],
  }),
  entry("armor", { name: "Coraza de conchas", rating: 2, speedCost: 1, suit: true, worn: true }),
  entry("gear", { name: "Sedal", quantity: 3, note: "" }),
  cypher("Perla de marea", "Levanta una ola."),
  entry("artifact", { kind: "artifact", name: "Vara de sal", level: 4, depletion: { atMost: 1, sides: 20 } }),
  creature("Cangrejo de vidrio"),
  entry("table", {
    name: "Restos de la marea",
    text: "",
    rows: [
      { weight: 3, text: "Algas" },
      { weight: 1, text: "Una perla", entry: { kind: "cypher", name: "Perla de marea" } },
    ],
  }),
];
