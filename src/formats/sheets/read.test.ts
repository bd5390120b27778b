import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readCharacter } from "./read.ts";
import { changed, fixture, ownFile, pathOf, read, readAs, said } from "./testkit/files.ts";

const TEXT = readFileSync(pathOf("foundry-pc"), "utf8");
const FIVE_MB = 5 * 1024 * 1024;
const pc = fixture("foundry-pc");
const padded = (bytes: number) => Buffer.from(TEXT + " ".repeat(bytes - Buffer.byteLength(TEXT)));

test.each([
  ["a byte-order mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["Windows line ends", Buffer.from(TEXT.replaceAll("\n", "\r\n"))],
  ["accents apart from their letters", Buffer.from(TEXT.normalize("NFD"))],
  ["exactly 5 MB", padded(FIVE_MB)],
])("a file with %s reads the same", (_, bytes) => {
  expect(readCharacter(bytes)).toEqual(readAs("pc", pc));
});

test.each([
  ["file-empty", Buffer.from("")],
  ["file-empty", Buffer.from("\uFEFF \r\n")],
  ["file-too-large", padded(FIVE_MB + 1)],
  ["file-not-text", Buffer.from(TEXT, "latin1")],
  ["file-not-text", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
  ["file-unknown", Buffer.from("nombre;nivel\nCostrón;4\n")],
])("%s: bytes %#", (code, bytes) => {
  expect(readCharacter(bytes)).toMatchObject({ code });
});

test("a file cut at any byte is said to be cut off", () => {
  const bytes = Buffer.from(JSON.stringify(fixture("foundry-npc")));
  for (let length = 1; length < bytes.length; length += 1)
    expect(readCharacter(bytes.subarray(0, length))).toEqual({ code: "file-cut-off" });
});

const invalid = (path: string) => ({ code: "file-invalid", params: { path } });
const UNKNOWN = { code: "file-unknown" };
const TOO_MANY = { code: "file-too-many", params: { limit: 1_000 } };

test.each([
  [null, UNKNOWN],
  [{}, UNKNOWN],
  [[pc], UNKNOWN],
  [{ name: "Orco", type: "npc", system: { attributes: { hp: { value: 15 } } } }, UNKNOWN],
  [{ name: "Eco", type: "pc", data: { stats: { might: { pool: 10 } } } }, UNKNOWN],
  [changed(pc, { "_stats.systemId": "another" }), UNKNOWN],
  [
    { name: "Gabarra", type: "vehicle", system: {} },
    { code: "file-vehicle", params: { name: "Gabarra" } },
  ],
  [
    { name: "Gabarra", type: "Vehicle", data: {} },
    { code: "file-vehicle", params: { name: "Gabarra" } },
  ],
  [changed(pc, { type: "companion" }), { code: "file-not-a-character", params: { name: pc.name, type: "companion" } }],
  [changed(pc, { system: {} }), invalid("pools.might.max")],
  [changed(pc, { "system.pools.speed.max": null }), invalid("pools.speed.max")],
  [changed(pc, { name: " " }), invalid("name")],
  [changed(pc, { items: "none" }), invalid("items")],
  [changed(pc, { items: Array(1_001).fill({}) }), TOO_MANY],
  [changed(fixture("foundry-npc"), { "system.basic": {} }), invalid("level")],
  [changed(ownFile(), { version: 2, sheet: null }), { code: "file-newer", params: { version: 2 } }],
  [changed(ownFile(), { version: undefined }), invalid("version")],
  [changed(ownFile(), { kind: "vehicle" }), invalid("kind")],
  [changed(ownFile(), { sheet: {} }), invalid("sheet.name")],
  [changed(ownFile(), { "sheet.skills.1.level": "great" }), invalid("sheet.skills.1.level")],
  [changed(ownFile(), { "items.1.level": "high" }), invalid("items.1.level")],
  [changed(ownFile(), { "sheet.gear": Array(1_001).fill({}) }), TOO_MANY],
])("file %# is refused", (file, refusal) => {
  expect(read(file)).toEqual(refusal);
});

test("one of our own files, edited by hand, is fitted like any other", () => {
  const edits = { "sheet.tier": 7, "sheet.luck": 3, "sheet.gear.0.weight": 1, "sheet.skills.1.name": "nadar" };
  const imported = readAs("pc", changed(ownFile(), edits));
  expect(imported).toMatchObject({ source: "tirada", body: { sheet: { tier: 6 } } });
  expect(said(imported)).toEqual([
    "out-of-range tier 7 6",
    "left-out Tiza · weight",
    "left-out luck",
    "renamed nadar nadar (2)",
  ]);
});
