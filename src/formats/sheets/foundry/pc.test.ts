import { expect, test } from "vitest";
import { changed, entry, fixture, pcWith, readAs, said } from "../testkit/files.ts";

test.each(["foundry-pc", "foundry-pc-1x"] as const)("%s gives the sheet that it describes", (name) => {
  const imported = readAs("pc", fixture(name));
  expect(imported.body.sheet).toMatchObject({
    name: "Maúlla Teixo",
    description: "Cartógrafa de la salina.\n\nHabla poco.",
    descriptor: "Tenaz",
    type: "Exploradora",
    focus: "Lee las mareas",
    tier: 2,
    advances: { pools: true, edge: false, effort: false, skill: true, other: false },
    effort: 2,
    xp: 3,
    pools: { might: 0, speed: 9, intellect: 11 },
    maxPools: { might: 12, speed: 14, intellect: 11 },
    edge: { might: 1, speed: 2, intellect: 0 },
    track: "impaired",
    recoveries: 2,
    skills: [
      { name: "Nadar", level: "specialized" },
      { name: "Regatear", level: "inability" },
    ],
    abilities: [{ name: "Paso de garza", cost: 2, pool: "speed", text: "Recorre 1d6 metros sin dejar huella." }],
    attacks: [{ name: "Honda", kind: "ranged", weight: "light", damage: 2, range: "short", practiced: true }],
    armor: [
      { name: "Peto de esparto", rating: 1, speedCost: 1, suit: true, worn: true, shield: false },
      { name: "Tapa de tonel", rating: 0, suit: false, worn: false, shield: true },
    ],
    gear: [{ name: "Tiza", quantity: 4, note: "" }],
    cypherLimit: 3,
    money: 27,
    notes: "Debe dos mapas al gremio.\n\nArmas ligeras (Practiced)",
  });
  expect(imported.body.items).toMatchObject([
    { kind: "cypher", name: "Semilla de niebla", level: "1d6+2", text: "Borra un camino.", identified: false },
    { kind: "artifact", name: "Farol de sal", level: 4, identified: true, depletion: { atMost: 2, sides: 20 } },
  ]);
  expect(said(imported)).toEqual([
    "archived Cota prestada",
    "no-step Armas ligeras",
    "read-as Paso de garza cost 2+ 2",
    "shield Tapa de tonel",
  ]);
});

test("the old shape under the new key, with a wrong version, reads the same", () => {
  const { data, ...old } = fixture("foundry-pc-1x");
  expect(readAs("pc", { ...old, system: { ...data, version: 4 } })).toEqual(readAs("pc", { ...old, data }));
});

test.each([
  [{ "basic.xp": " +4 " }, { xp: 4 }, []],
  [{ "basic.xp": "4,0" }, { xp: 4 }, []],
  [{ "basic.xp": null }, { xp: 0 }, []],
  [{ "basic.xp": "4,5" }, { xp: 4 }, ["read-as xp 4,5 4"]],
  [{ "basic.xp": "muchos" }, { xp: 0 }, ["read-as xp muchos 0"]],
  [{ "basic.xp": [4] }, { xp: 0 }, ["read-as xp … 0"]],
  [{ "settings.equipment.currency.quantity1": "1.000" }, { money: 1 }, ["read-as money 1.000 1"]],
  [{ "basic.xp": "−2" }, { xp: 0 }, ["out-of-range xp -2 0"]],
  [{ "basic.effort": 8 }, { effort: 6 }, ["out-of-range effort 8 6"]],
  [{ "basic.effort": "" }, { effort: 1 }, ["assumed effort 1"]],
  [{ "pools.speed.value": 20 }, { pools: { speed: 14 } }, ["out-of-range pools.speed 20 14"]],
  [{ "pools.speed.value": null }, { pools: { speed: 14 } }, ["assumed pools.speed 14"]],
  [{ "combat.damageTrack.state": " DEBILITATED" }, { track: "debilitated" }, []],
  [{ "combat.damageTrack.state": "Hurt" }, { track: "hale" }, ["hurt track"]],
  [{ "combat.damageTrack.state": "Groggy" }, { track: "impaired" }, ["track-assumed track"]],
  [{ "combat.damageTrack.applyImpaired": false }, {}, ["left-out trackPenalties"]],
  [{ "combat.recoveries": { oneHour: true } }, { recoveries: 1 }, ["recoveries recoveries 1"]],
  [
    { "combat.recoveries.oneHour": true, "combat.recoveries.tenHours": true },
    { recoveries: 0 },
    ["recoveries recoveries 0"],
  ],
  [
    { "combat.recoveries.roll": "1d6 + 4" },
    { abilities: [{ effects: [{ amount: 2 }] }] },
    ["as-ability recoveries Recovery"],
  ],
  [{ "combat.recoveries.roll": "1d6+1" }, { abilities: [] }, ["read-as recoveryRoll 1d6+1 1d6+2"]],
  [{ "combat.recoveries.roll": "2d6+4" }, { abilities: [] }, ["read-as recoveryRoll 2d6+4 1d6+2"]],
  [{ "combat.damageTrack": {} }, { track: "impaired" }, ["track-assumed track"]],
  [{ "settings.combat": { numberOneActionRecoveries: "0" } }, {}, ["left-out recoveryCount"]],
  [
    { "settings.combat": { numberOneActionRecoveries: "3" } },
    { abilities: [{ effects: [{ kind: "recovery", amount: 2, rolls: true }] }] },
    ["as-ability recoveries Recovery"],
  ],
  [
    { "basic.advancement.edge": true, "basic.advancement.other": true },
    { tier: 2, advances: { pools: false, edge: false, skill: false, other: false } },
    ["tier-complete advances 2"],
  ],
  [
    { "settings.equipment.currency": { quantity1: 3, quantity2: 8, labelCategory2: "conchas" } },
    { money: 3 },
    ["value-left-out money 8 conchas"],
  ],
  [
    {
      "settings.general": { additionalPool: { active: true, label: "Suerte" } },
      "pools.additional": { value: 1, max: 3 },
    },
    {},
    ["value-left-out extraPool Suerte 1/3"],
  ],
  [{ "basic.additionalSentence": "del norte", notes: "" }, { notes: "del norte" }, ["in-notes sentence"]],
  [{ "basic.focus": "🜁".repeat(90) }, { focus: `${"🜁".repeat(39)}…` }, ["cut focus 80"]],
])("%j gives %j", (system, sheet, notices) => {
  expect(pcWith([], system)).toMatchObject({ sheet, said: notices });
});

test("a portrait and an active effect are said to stay behind", () => {
  const file = changed(fixture("foundry-pc"), {
    items: [],
    img: "worlds/salina/cara.webp",
    effects: [{ name: "Fiebre" }],
  });
  expect(said(readAs("pc", file))).toEqual(["left-out Fiebre effect", "picture"]);
});

test("the GM's notes and an unidentified item are marked, and so is every notice about them", () => {
  const { secrets, body } = readAs("pc", fixture("foundry-pc"));
  expect(secrets).toEqual({ gmNotes: true, items: [0] });
  expect([body.gmNotes, body.items[0]?.appearance]).toEqual(["Su brújula miente.", "Canica gris"]);

  const { notices } = pcWith(
    [
      entry("cypher", "Archivado", { identified: false }, { archived: true }),
      entry("artifact", "Desmedido", { identified: "False", level: 30, depletion: "a veces" }),
      entry("cypher", "Conocido", { identified: true, level: 30 }),
    ],
    { gmNotes: "x".repeat(5_001) },
  );
  expect(notices.map(({ name, field, secret }) => [name ?? field, secret])).toEqual([
    ["Archivado", true],
    ["Desmedido", true],
    ["Desmedido", true],
    ["Conocido", false],
    ["gmNotes", true],
  ]);
});

test("a secret block leaves the public description, unless it was revealed", () => {
  const description = `<p>Alta.</p><section class="secret revealed"><p>Zurda.</p></section>
    <section id="a" class="wide secret"><p>Espía.</p></section>`;
  expect(pcWith([], { description, notes: "" })).toMatchObject({
    sheet: { description: "Alta.\n\nZurda.", notes: "Alta.\n\nZurda.\n\nEspía." },
    said: ["secret-moved description"],
  });
});

test.each([
  ["<h2>Deudas</h2><ul><li>Sal&nbsp;fina</li><li>1 &lt; 2</li></ul>", "Deudas\n\n• Sal\u00a0fina\n• 1 < 2", []],
  ["<table><tr><th>d6</th><th>Marea</th></tr><tr><td>1</td><td>Baja</td></tr></table>", "d6 Marea\n1 Baja", []],
  ["Ver @UUID[Item.abc]{el farol} y [[/gmr 2d6]]{la suerte}.", "Ver el farol y la suerte.", []],
  ["Ver @Item[Farol de sal] y [[/r 1d6[fuego]]].", "Ver Farol de sal y 1d6[fuego].", []],
  ["@UUID[Compendium.a.b.Item.AAAAbbbbCCCCdddd#uso]", "…", ["link notes"]],
  ['@Embed[Item.AAAAbbbbCCCCdddd inline] @Embed[Item.AAAAbbbbCCCCdddd label="Farol"]', "… Farol", ["link notes"]],
  ["<p>Uno<br>dos</p>\r\n<script>alert(1)</script>", "Uno\ndos", []],
  ['<p>Mapa: <img src="data:image/png;base64,AAAA"></p>', "Mapa:", ["picture notes"]],
  [`Arriba ${"<b>".repeat(50)}abajo`, "Arriba …", ["too-intricate notes"]],
  [`Antes${"<i></i>".repeat(5_000)}después`, "Antes", ["too-intricate notes"]],
])("HTML %# becomes text", (notes, text, notices) => {
  expect(pcWith([], { notes })).toMatchObject({ sheet: { notes: text }, said: notices });
});
