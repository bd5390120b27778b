import { expect, test } from "vitest";
import { suggestedFor } from "../../../referee/sheets/library-entry.ts";
import { entry, pcWith } from "../testkit/files.ts";

const BARE = { notes: "" };
const button = (rollButton: object) => ({ settings: { rollButton } });

test("what is archived, of the teen form or nameless is listed and left out", () => {
  const trained = { rating: "Trained" };
  const { sheet, said } = pcWith([
    entry("skill", "Remar", trained, { archived: true }),
    entry("skill", "Álgebra", trained, { settings: { general: { unmaskedForm: "Teen" } } }),
    { name: "Patinar", type: "teen Skill", data: { skillLevel: "Trained" } },
    entry("skill", " ", trained),
    "aB3dE",
  ]);
  expect(sheet.skills).toEqual([]);
  expect(said).toEqual(["archived Remar", "teen Álgebra", "teen Patinar", "unreadable", "unreadable"]);
});

test("a rating is read however it is typed, and an unknown one is named", () => {
  const { sheet, said } = pcWith([
    entry("Skill.", "Remar", { rating: " TRAINED." }),
    entry("skill", "Silbar", { rating: "Expert" }),
  ]);
  expect(sheet.skills).toEqual([{ name: "Remar", level: "trained" }]);
  expect(said).toEqual(["value-left-out Silbar level Expert", "no-step Silbar"]);
});

test("what has no place on the sheet goes into the notes, and an attack keeps its own words", () => {
  const { sheet, said } = pcWith(
    [
      entry("lasting-damage", "Tobillo", { damage: 3, pool: "Speed" }, { description: "<p>Cojea.</p>" }),
      entry("attack", "Red", { damage: 0, range: "short range, 2 m wide", notes: "enreda" }),
    ],
    BARE,
  );
  expect(sheet.notes).toBe("Tobillo (3; Speed): Cojea.");
  expect(sheet.attacks[0]?.text).toBe("short range, 2 m wide; enreda");
  expect(said).toEqual(["in-notes Tobillo"]);
});

test.each([
  [{ cost: "0", pool: "Pool" }, { cost: 0 }, []],
  [{ cost: 3, pool: "might " }, { cost: 3, pool: "might" }, []],
  [{ cost: "3", pool: "Pool" }, { cost: 3, pool: "intellect" }, ["pool-assumed Don"]],
  [{ cost: "2", pool: "XP" }, { cost: 0, xp: 2 }, []],
  [{ cost: "2", pool: "Luck" }, { cost: 0 }, ["value-left-out Don cost 2 Luck"]],
])("an ability of %j", (basic, ability, said) => {
  expect(pcWith([entry("ability", "Don", basic)])).toMatchObject({ sheet: { abilities: [ability] }, said });
});

test.each([
  [
    { type: "light weapon", modifier: "eased", steps: 1 },
    { weight: "light", kind: "melee", practiced: true, area: false },
    [],
  ],
  [{ type: "light weapon", modifier: "eased", steps: 2 }, { effects: [{ kind: "ease", amount: 1 }] }, []],
  [{ type: "light weapon", steps: 0 }, { weight: "light" }, ["steps Golpe 0 1"]],
  [{ type: "heavy weapon", modifier: "hindered", steps: 1 }, { effects: [{ kind: "ease", amount: -1 }] }, []],
  [{ type: "medium weapon", damage: null }, { damage: 4 }, ["assumed Golpe damage 4"]],
  [{ skillRating: "Inability" }, { practiced: false, skill: null }, []],
  [{ range: "Distancia LARGA" }, { kind: "ranged", range: "long" }, []],
  [{ range: "very long" }, { range: "long" }, ["range-shortened Golpe range very long"]],
  [{ range: "lejos" }, { range: "immediate" }, ["range-assumed Golpe range lejos"]],
  [{ range: "" }, { kind: "melee", range: "immediate" }, ["no-range-immediate Golpe range"]],
  [{ range: "", notes: "A long blade." }, { range: "immediate" }, ["no-range-immediate Golpe range"]],
  [{ range: "", notes: "dispara a distancia larga" }, { kind: "ranged" }, ["no-range-long Golpe range"]],
  [{ range: "15 m" }, { kind: "ranged", range: "short" }, []],
  [{ range: "22,5 metros" }, { range: "long" }, []],
  [{ range: "50 feet" }, { range: "short" }, []],
  [{ range: "3.050 m" }, { range: "long" }, ["range-shortened Golpe range 3.050 m"]],
  [{ range: "corta, radio inmediato" }, { range: "short", area: true }, ["area Golpe"]],
  [{ notes: "se puede lanzar a distancia larga" }, { kind: "melee", range: "long" }, ["thrown-long Golpe range"]],
  [
    { notes: "daño de Intelecto (ignora la Armadura)" },
    { harms: "intellect", ignoresArmor: true },
    ["ignores-armor Golpe", "harms-intellect Golpe"],
  ],
  [{ notes: "ignores 1 point of Armor" }, { text: "ignores 1 point of Armor" }, []],
  [{ type: "special ability" }, { kind: "ability", pool: "intellect" }, ["pool-assumed Golpe"]],
])("fight.attack: an attack of %j", (basic, attack, said) => {
  const imported = pcWith([entry("attack", "Golpe", { damage: 3, range: "melee", ...basic })]);
  expect(imported).toMatchObject({ sheet: { attacks: [attack] }, said });
});

test("an attack's cost, area and assets come from its roll button, whose paid Effort is said to stay behind", () => {
  const settings = button({ pool: "Speed", additionalCost: 2, damagePerLOE: 2, assets: "1", effort1: 1 });
  expect(
    pcWith([entry("attack", "Chispa", { type: "special ability", damage: 4, range: "short" }, settings)]),
  ).toMatchObject({
    sheet: {
      attacks: [{ kind: "ability", cost: 2, pool: "speed", area: true, effects: [{ kind: "asset", amount: 1 }] }],
    },
    said: ["roll-settings Chispa"],
  });
});

test("training in an attack becomes a skill, unless there is one of its name", () => {
  const { sheet, said } = pcWith([
    entry("attack", "Arpón", { damage: 4, range: "melee", skillRating: "Specialized" }),
    entry("attack", "Remo", { damage: 4, range: "melee", skillRating: "Specialized" }),
    entry("skill", "remo", { rating: "Trained" }),
  ]);
  expect(sheet.attacks.map(({ skill }) => skill)).toEqual(["Arpón", "Remo"]);
  expect(sheet.skills).toEqual([
    { name: "remo", level: "trained" },
    { name: "Arpón", level: "specialized" },
  ]);
  expect(said).toEqual(["skill-added Arpón", "skill-differs Remo"]);
});

test("damage.armor: a second suit keeps its points, and a negative cost makes no shield", () => {
  const { sheet, said } = pcWith([
    entry("armor", "Peto", { type: "medium armor", rating: 2, cost: 2 }),
    entry("armor", "Casco", { type: "light armor", rating: 1, cost: 0 }),
    entry("armor", "Costumbre", { type: "n/a", rating: 0, cost: -1 }),
  ]);
  expect(sheet.armor).toMatchObject([
    { suit: true, worn: true },
    { rating: 1, suit: false, worn: true },
    { speedCost: 0, shield: false },
  ]);
  expect(said).toEqual(["out-of-range Costumbre speedCost -1 0", "second-suit Casco"]);
});

test.each([
  [{ level: "[[/r d6+1]]" }, { level: "1d6+1", depletion: null }, []],
  [{ level: "" }, { level: 1 }, ["assumed Vara level 1"]],
  [{ depletion: "1 en 1d00" }, { depletion: { atMost: 1, sides: 100 } }, []],
  [
    { depletion: "1-3 IN D10 (al alba)" },
    { depletion: { atMost: 3, sides: 10 } },
    ["value-left-out Vara depletion (al alba)"],
  ],
  [{ depletion: "Automático" }, { depletion: { atMost: 1, sides: 1 } }, []],
  [{ depletion: "—" }, { depletion: null }, []],
  [{ depletion: "con la luna" }, { depletion: null }, ["value-left-out Vara depletion con la luna"]],
])("character.artifact: an artifact of %j", (basic, item, said) => {
  expect(pcWith([entry("artifact", "Vara", { level: 2, ...basic })])).toMatchObject({ items: [item], said });
});

test("oddities and materials are items, and gear has no level", () => {
  const { items, said } = pcWith([
    entry("oddity", "Dedal"),
    entry("material", "Brea", { level: 2, quantity: 3 }),
    entry("material", "Cobre", { level: 2, quantity: 0 }),
    entry("ammo", "Guijarros", { level: 1, quantity: 12 }),
  ]);
  expect(items).toMatchObject([
    { kind: "oddity", level: 1 },
    { kind: "material", level: 2, quantity: 3 },
  ]);
  expect(said).toEqual(["value-left-out Guijarros level 1", "none-left Cobre"]);
});

test("repeated names are numbered, and each thing past a list's end is named", () => {
  const names = ["Vela", "VELA", "Vela (2)", ...Array.from({ length: 99 }, (_, index) => `Clavo ${index}`)];
  const { sheet, said } = pcWith(names.map((name) => entry("equipment", name)));
  expect(sheet.gear.slice(0, 3).map(({ name }) => name)).toEqual(["Vela", "VELA (3)", "Vela (2)"]);
  expect(said).toEqual(["no-room Clavo 97 100", "no-room Clavo 98 100", "renamed VELA VELA (3)"]);
});

test("effect.apply: what a file has already worked in is marked, and is not suggested again", () => {
  const power = (name: string, cost: number, description: string) =>
    entry("ability", name, { cost, pool: "Might" }, { description });
  const { sheet } = pcWith([
    entry("skill", "Rowing", { rating: "Trained" }),
    power("Oarsman", 0, "You are trained in rowing. Enabler."),
    power("Sturdy", 0, "You gain 3 additional points to your Might Pool. Enabler."),
    power("Brawler", 0, "You inflict 1 additional point of damage with melee attacks. Enabler."),
    power("Heave", 2, "You make a melee attack and inflict 2 additional points of damage. Action."),
    entry("attack", "Oar", { type: "medium weapon", damage: 5 }),
    entry("attack", "Hook", { type: "light weapon", damage: 2 }),
    entry("attack", "Oar, heave", { type: "medium weapon", damage: 7 }, button({ additionalCost: 2 })),
  ]);
  expect(sheet.attacks.map(({ damage, includes }) => [damage, includes])).toEqual([
    [5, ["Brawler"]],
    [2, undefined],
    [7, ["Brawler", "Heave"]],
  ]);
  const suggested = sheet.abilities.map((details) => suggestedFor({ kind: "ability", details }).length);
  expect(sheet.abilities.map(({ counted }) => counted)).toEqual([["skill"], ["pool"], undefined, undefined]);
  expect(suggested.slice(0, 4)).toEqual([0, 0, 1, 1]);
});
