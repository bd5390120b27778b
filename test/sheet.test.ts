import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { changed, fixture, ownFile, pathOf } from "../src/formats/sheets/testkit/files.ts";
import { temporaryFolder, tirada } from "./testkit/command.ts";

function saved(content: string | object) {
  const path = join(temporaryFolder(), "file.json");
  writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content));
  return path;
}

test("--json gives a PC's figures and lists", () => {
  expect(JSON.parse(tirada(["sheet", pathOf("foundry-pc"), "--json"]).stdout)).toMatchObject({
    kind: "pc",
    name: "Maúlla Teixo",
    tier: 2,
    effort: 2,
    xp: 3,
    track: "impaired",
    pools: { might: { current: 0, max: 12, edge: 1 }, speed: { current: 9, max: 14, edge: 2 } },
    armor: 1,
    cypherLimit: 3,
    skills: [{ level: "specialized" }, { level: "inability" }, { name: "Armas ligeras", level: "practiced" }],
    cyphers: [{ appearance: "Canica gris", identified: false }],
    artifacts: [{ name: "Farol de sal", level: 4 }],
  });
});

test("--json gives an NPC's figures", () => {
  expect(JSON.parse(tirada(["sheet", pathOf("foundry-npc-1x"), "--json"]).stdout)).toMatchObject({
    kind: "npc",
    name: "Costrón",
    level: 4,
    health: { current: 7, max: 15 },
    damage: 5,
    armor: 2,
  });
});

test.each([
  [
    "es",
    [
      "Rango 2, Esfuerzo 2, 3 PX, lesionado",
      "  Canica gris: sin identificar",
      "  Paso de garza · Coste: «2+» pasa a ser 2",
    ],
  ],
  [
    "en",
    [
      "Speed 9/14, Edge 2",
      "  Honda: 2 damage, short range",
      "  Cota prestada: not imported, since it is archived in Foundry",
    ],
  ],
])("a PC reads in %s", (language, lines) => {
  const { stdout } = tirada(["sheet", pathOf("foundry-pc"), "--lang", language]);
  expect(stdout.split("\n")).toEqual(expect.arrayContaining(lines));
});

test.each([[[]], [["--json"]]])("the GM's secrets are not printed with %j", (flags) => {
  const file = saved(changed(fixture("foundry-pc"), { "items.9.system.basic.level": 77 }));
  const { stdout } = tirada(["sheet", file, ...flags]);
  expect(stdout).toMatch(/not shown: 1\.|"secretNotices":1/);
  expect(stdout).not.toMatch(/brújula|Semilla|Borra un camino|77/);
});

test("a name cannot steer the terminal", () => {
  const { stdout } = tirada(["sheet", saved(changed(ownFile(), { "sheet.name": "Ana\u001b[2J" }))]);
  expect(stdout.split("\n")[0]).toBe("Ana [2J");
});

test("a refusal gives its reason, and --json its code", () => {
  const vehicle = saved({ name: "Gabarra", type: "vehicle", system: {} });
  expect(tirada(["sheet", vehicle, "--json", "--lang", "es"])).toEqual({
    status: 1,
    stdout: '{"outcome":"refused","code":"file-vehicle","params":{"name":"Gabarra"}}\n',
    stderr: "«Gabarra» es un vehículo. Solo se pueden importar PJ y PNJ.\n",
  });
});

test("a file that is too large, missing or a folder is named as such", () => {
  const folder = temporaryFolder();
  for (const [path, reason] of [
    [saved(" ".repeat(6_000_000)), "The file is over 5 MB."],
    [join(folder, "none.json"), "There is no file"],
    [folder, "Cannot read"],
  ] as const) {
    expect(tirada(["sheet", path])).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(reason) });
  }
});
