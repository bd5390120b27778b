import { LibraryEntry, type RandomTable } from "../../../src/contract/library/entry.ts";
import type { Cited } from "../../../src/table/index.ts";

const table: RandomTable = {
  name: "Finds",
  text: "",
  rows: [
    { weight: 3, text: "Salve", entry: { kind: "cypher", name: "Salve" } },
    { weight: 1, text: "Rope", entry: { kind: "gear", name: "Rope" } },
    { weight: 2, text: "Gaff", entry: { kind: "weapon", name: "Gaff" } },
    { weight: 1, text: "Apron", entry: { kind: "armor", name: "Apron" } },
    { weight: 1, text: "Roll again", entry: { kind: "table", name: "Finds" } },
    { weight: 1, text: "A rat", entry: { kind: "creature", name: "Rat" } },
    { weight: 1, text: "A bead" },
  ],
};

const heals = [{ kind: "heal", amount: "level", stat: "might", when: "action" }];
const ENTRIES = [
  { kind: "table", details: table },
  { kind: "cypher", details: { kind: "cypher", name: "Salve", level: "1d6+1", effects: heals } },
  { kind: "gear", details: { name: "Rope", quantity: 1, note: "" } },
  {
    kind: "weapon",
    details: {
      name: "Gaff",
      kind: "melee",
      weight: "medium",
      damage: 4,
      range: "immediate",
      practiced: true,
      cost: 0,
      pool: "might",
    },
  },
  { kind: "armor", details: { name: "Apron", rating: 1, speedCost: 1, suit: true, worn: true } },
].map((entry) => LibraryEntry.parse(entry));

/** What the server would look up for a roll on the one table of a simulated GM's library. */
export const LOOT: Cited = {
  entries: [],
  pictureIds: [],
  loot: { table, lookUp: ({ name }) => ENTRIES.find(({ details }) => details.name === name) },
};
