import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { zipSync } from "fflate";

export type Files = Record<string, Buffer>;

export function item(_id: string, type: string, name: string, basic: object = {}, text = "") {
  return { _id, type, name, system: { description: text && `<p>${text}</p>`, archived: false, basic } };
}

export const SHOVE = item("a1", "ability", "Empellón", { cost: "2+", pool: "Might" }, "Apartas a quien estorba.");
export const HIDE = item("a2", "ability", "Piel de sal", { cost: "0", pool: "Pool" }, "Obtienes +1 a la Armadura.");
export const MARBLE = item("c1", "cypher", "Canica de niebla", { level: "1d6 + 2", identified: true }, "Humea.");
export const CRAB = {
  _id: "n1",
  type: "npc",
  name: "Costrón",
  system: {
    basic: { level: 4 },
    pools: { health: { value: 15, max: 15 } },
    combat: { damage: 5, armor: 2 },
    notes: "<p><strong>Ajustes:</strong> Defensa de Velocidad como nivel 2.</p>",
  },
};

export const lines = (...documents: object[]) => Buffer.from(documents.map((each) => JSON.stringify(each)).join("\n"));

export const zip = (files: Files) => Buffer.from(zipSync(files));

export function under(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`${folder}/${name}`, bytes]));
}

/** A real LevelDB's files. Its values are in an `.ldb`, or in its `.log` alone. */
export async function level(values: Record<string, unknown>, place: "ldb" | "log" = "log"): Promise<Files> {
  const folder = mkdtempSync(join(tmpdir(), "tirada-level-"));
  const db = new ClassicLevel<string, unknown>(folder, { valueEncoding: "json" });
  for (const [key, value] of Object.entries(values)) await db.put(key, value);
  if (place === "ldb") await db.compactRange("!", "~");
  await db.close();
  const files = Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
  rmSync(folder, { recursive: true });
  return files;
}

/** As a release has it: one folder down, beside a picture. It holds five entries, a journal and a vehicle. */
export async function moduleFiles(): Promise<Files> {
  const packs = [
    { name: "tables", label: "Tablas", path: "packs/tables" },
    { name: "things", label: "Cosas", path: "./packs/things.db" },
    { name: "beasts", label: "Bestias", path: "packs/beasts.db" },
  ];
  const link = { type: 2, documentCollection: "salinas.things", documentId: "c1", text: "Fog marble", range: [1, 3] };
  const tables = {
    "!tables!t1": { _id: "t1", name: "Hallazgos", formula: "1d4", results: ["r2", "r1"] },
    "!tables.results!t1.r1": link,
    "!tables.results!t1.r2": { type: 0, text: "Solo <b>arena</b>", range: [4, 4] },
    "!folders!f1": { _id: "f1", name: "Carpeta", type: "RollTable" },
    "!journal!j1": { _id: "j1", name: "Bitácora", pages: ["p1"] },
    "!journal.pages!j1.p1": { name: "Día uno" },
  };
  return under("salinas-1.0", {
    "module.json": lines({ id: "salinas", packs }),
    "img/costa.webp": Buffer.alloc(1000),
    ...under("packs/tables", await level(tables)),
    ...under("packs/things", await level({ "!items!a1": SHOVE, "!items!a2": HIDE, "!items!c1": MARBLE }, "ldb")),
    "packs/beasts.db": lines(CRAB, item("v1", "vehicle", "Gabarra")),
  });
}
