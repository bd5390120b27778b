import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { summarize } from "./summary.ts";
import { changed, entry, ownFile, pcWith, readAs, said } from "./testkit/files.ts";

// Each file in testkit/cases stands for a kind of fault that is met in published files.

const file = (name: string) => JSON.parse(readFileSync(new URL(`testkit/cases/${name}.json`, import.meta.url), "utf8"));
const pc = (name: string, changes = {}) => readAs("pc", changed(file(name), changes));

test("an ability whose roll button deals damage is an attack, with no second one beside it", () => {
  const imported = pc("ability-damage");
  expect(imported.body.sheet).toMatchObject({
    abilities: [{ cost: 1, pool: "intellect", effects: [{ kind: "attack", amount: 4, stat: "intellect" }] }],
    attacks: [],
  });
  expect(said(imported)).toEqual(["no-range-short Dardo de vidrio range"]);
  expect(summarize(imported)).toMatchObject({ attacks: [{ name: "Dardo de vidrio", damage: 4, cost: 1 }] });
});

test("its skill, assets and free Effort come with it", () => {
  const rollButton = { damage: "4", skill: "Specialized", assets: "1", freeEffort: 1 };
  const { sheet } = pc("ability-damage", { "items.0.system.settings": { rollButton } }).body;
  expect(sheet.abilities[0]?.effects?.map(({ kind, amount }) => `${kind} ${amount}`)).toEqual([
    "attack 4",
    "skill 2",
    "asset 1",
    "free-effort 1",
  ]);
});

test("what only prose says is left to be suggested", () => {
  const { sheet } = pcWith([entry("ability", "Piel dura", {}, { description: "Ganas +1 a la Armadura." })]);
  expect(sheet.abilities[0]).not.toHaveProperty("effects");
});

test("fight.range: ranges are read from measures and notes, and what is guessed is said", () => {
  const imported = pc("weapon-ranges");
  expect(imported.body.sheet.attacks).toMatchObject([
    { name: "Lanzapernos", kind: "ranged", range: "long" },
    { name: "Punzón", kind: "melee", range: "short" },
    { name: "Trabuco", range: "immediate" },
    { name: "Bomba de brea", range: "short", area: true },
  ]);
  expect(said(imported)).toEqual([
    "range-shortened Lanzapernos range 200-foot (60 m) range",
    "thrown-short Punzón range",
    "melee-assumed Trabuco range immediate range",
    "area Bomba de brea",
  ]);
});

test("damage.recovery: what a roll has above the tier is kept", () => {
  expect(pc("recovery-bonus").body.sheet.abilities).toMatchObject([{ effects: [{ kind: "recovery", amount: 2 }] }]);
});

test("a builder's file is hale, keeps its recovery bonus and is told that its Armor does not add up", () => {
  const imported = pc("builder-armor-total");
  expect(imported.body.sheet).toMatchObject({ track: "hale", abilities: [{ effects: [{ amount: 2 }] }] });
  expect(said(imported)).toEqual(["armor-total armor 2 1", "as-ability recoveries Recovery"]);
});

test("a link with no label leaves no markup", () => {
  const imported = pc("unlabelled-link");
  expect([imported.body.sheet.abilities[0]?.text, said(imported)]).toEqual(["Mejora ….", ["link Eco doble text"]]);
});

test("a long note on gear is whole", () => {
  const imported = pc("long-gear-note");
  expect(`<p>${imported.body.sheet.gear[0]?.note}</p>`).toBe(file("long-gear-note").items[0].system.description);
  expect(said(imported)).toEqual([]);
});

test("an attack that costs points keeps its cost, and comes after those that are free", () => {
  const charged = { settings: { rollButton: { pool: "Might", additionalCost: 2 } } };
  const { sheet } = pcWith([
    entry("attack", "Carga", { damage: 7 }, charged),
    entry("attack", "Espada", { damage: 5 }),
  ]);
  expect(sheet.attacks.map(({ name, cost }) => `${name} ${cost}`)).toEqual(["Espada 0", "Carga 2"]);
});

test.each([
  [
    ["Ballesta pesada", "Arco"],
    ["Virotes de ballesta", "Flechas"],
    ["Virotes de ballesta", undefined],
  ],
  [["Pistola", "Granada"], ["Balas"], ["Balas", undefined]],
  [["Pistola"], ["Balas", "Flechas"], [undefined]],
])("the weapons %j with the ammunition %j use %j", (weapons, stocks, used) => {
  const { sheet } = pcWith([
    ...weapons.map((name) => entry("attack", name, { damage: 4, range: "long" })),
    ...stocks.map((name) => entry("ammo", name, { quantity: 5 })),
  ]);
  expect(sheet.attacks.map(({ ammunition }) => ammunition)).toEqual(used);
});

test("damage.armor: armor that stands for an ability becomes its effect, and counts once", () => {
  const items = [entry("armor", "Velo", { type: "special ability", rating: 1 }), entry("ability", "Velo")];
  const imported = pc("recovery-bonus", { items, "system.combat": { armor: { ratingTotal: 1 } } });
  expect(imported.body.sheet).toMatchObject({ armor: [], abilities: [{ effects: [{ kind: "armor", amount: 1 }] }] });
  expect(summarize(imported)).toMatchObject({ armor: 1, notices: [] });
});

test("our own file carries effects", () => {
  const effects = [{ kind: "condition", name: "named", label: "Sal", effects: [{ kind: "ease", amount: -1 }] }];
  const imported = readAs("pc", changed(ownFile(), { "sheet.abilities.0.effects": effects, "items.1.effects": [] }));
  expect([imported.body.sheet.abilities[0]?.effects, imported.body.items[1]?.effects]).toEqual([effects, []]);
  expect(said(imported)).toEqual([]);
});

test("an item that a player's file withholds is marked as such, and not only in a notice", () => {
  const items = [{ kind: "cypher", appearance: "Canica", identified: false, withheld: ["name", "level"] }];
  const imported = readAs("pc", changed(ownFile(), { items }));
  expect([imported.body.items[0]?.unstated, said(imported)]).toEqual([true, ["unidentified Canica"]]);
});

const NPC = "npc-fields-contradict-text";

test("fight.npc: a stat block wins over fields that nobody has set", () => {
  const imported = readAs("npc", file(NPC));
  expect(imported.body.npc).toMatchObject({ level: 6, health: 28, maxHealth: 28, damage: 7, armor: 2 });
  expect(said(imported)).toEqual(["from-text maxHealth 28", "from-text damage 7", "from-text armor 2"]);
});

test("fight.npc: fields that were set win over it, and it gives the other levels", () => {
  const notes = `${file(NPC).system.notes}<p>Ajustes: Sigilo como nivel 8.</p>`;
  const set = { "system.pools.health": { value: 3, max: 30 }, "system.combat": { damage: 7, armor: 1 } };
  const imported = readAs("npc", changed(file(NPC), { ...set, "system.notes": notes }));
  expect(imported.body.npc).toMatchObject({ health: 3, maxHealth: 30, armor: 1, otherLevels: [{ level: 8 }] });
  expect(said(imported)).toEqual(["text-differs maxHealth 28 30", "text-differs armor 2 1"]);
});
