import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { MEGABYTE, PACK_LIMITS } from "../../contract/common/limits.ts";
import { LibraryEntry } from "../../contract/library/entry.ts";
import { packLabels } from "../../locales/en/pack-labels.ts";
import type { Limits } from "./child/protocol.ts";
import { type Packs, readPacks } from "./read.ts";
import { CRAB, type Files, HIDE, item, level, lines, MARBLE, moduleFiles, SHOVE, under, zip } from "./testkit/packs.ts";

let scratch: string;
beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "tirada-"));
  vi.stubEnv("TMPDIR", scratch);
});
// However a reading ends, it leaves no file.
afterEach(() => {
  const left = readdirSync(scratch);
  vi.unstubAllEnvs();
  rmSync(scratch, { recursive: true });
  expect(left).toEqual([]);
});

function start(files: Files, limits: Partial<Limits> = {}) {
  const sources = Object.entries(files).map(([name, bytes]) => ({ name, open: () => [bytes] }));
  return readPacks(sources, packLabels, { ...PACK_LIMITS, ...limits });
}

async function read(files: Files, limits?: Partial<Limits>) {
  const reading = start(files, limits);
  for (;;) {
    const step = await reading.next();
    if (step.done) return step.value as Packs;
  }
}

const details = ({ entries }: Packs) => entries.map(({ entry }) => entry.details);
const names = (packs: Packs) => details(packs).map(({ name }) => name);
const skips = ({ skipped }: Packs) => skipped.map(({ pack, name, reason }) => `${pack}/${name ?? ""}: ${reason}`);

test("a module gives the entries of every pack, with the table's link followed, and says what it skips", async () => {
  const packs = await read({ "salinas.zip": zip(await moduleFiles()) });
  expect(packs.entries.map(({ pack, entry }) => `${pack} ${entry.kind}`)).toEqual([
    "Cosas ability",
    "Cosas ability",
    "Cosas cypher",
    "Bestias creature",
    "Tablas table",
  ]);
  expect(details(packs)).toMatchObject([
    { name: "Empellón", cost: 2, pool: "might", text: "Apartas a quien estorba.\n\nCost: 2+" },
    { name: "Piel de sal", cost: 0 },
    { level: "1d6+2" },
    { level: 4, maxHealth: 15, damage: 5, armor: 2, otherLevels: [{ when: "attacked", level: 2 }] },
    {
      rows: [
        { weight: 3, text: "Canica de niebla", entry: { kind: "cypher", name: "Canica de niebla" } },
        { weight: 1, text: "Solo arena" },
      ],
    },
  ]);
  for (const { entry } of packs.entries) expect(LibraryEntry.parse(entry)).toEqual(entry);
  expect(skips(packs)).toEqual(["Tablas/Bitácora: journal", "Bestias/Gabarra: vehicle", "salinas.zip/: pictures"]);
});

test("in a .db a later line replaces or deletes an earlier one, and a bad line costs only itself", async () => {
  const pack = lines(SHOVE, HIDE, MARBLE, { ...SHOVE, name: "Empujón" }, { _id: "a2", $$deleted: true });
  const typed = `\uFEFF{"_id\r\n${pack.toString().replaceAll("\n", "\r\n")}\r\n{"name":"Cor`;
  const packs = await read({ "viejo.DB": Buffer.from(typed) });
  expect([names(packs), packs.entries[0]?.pack]).toEqual([["Empujón", "Canica de niebla"], "viejo"]);
  expect(skips(packs)).toEqual(["viejo.DB/#1: damaged", "viejo.DB/#7: damaged"]);
});

test("figures in prose stay in the text, and what must be cut is said", async () => {
  const level = `that of whoever ${"very ".repeat(20)}last held it`;
  const packs = await read({
    "a.json": lines(item("x", "artifact", "Farol", { level, depletion: "1 × uses in [[/r d20]]" })),
    "b.json": lines(item("y", "equipment", "Soga", { level: 3, quantity: 1 }, "Áspera.")),
    "c.json": lines(item("z", "ability", "Letanía", {}, "a".repeat(6000))),
  });
  expect(details(packs).slice(0, 2)).toMatchObject([
    { level: 1, text: `Level: ${level}\nDepletion: 1 × uses in d20` },
    { note: "Áspera.\n\nLevel: 3" },
  ]);
  expect(packs.changed).toMatchObject([{ name: "Letanía", code: "cut", field: "text" }]);
});

test("a table weighs its rows by its dice, and links by uuid, within text, or by icon to a pack not at hand", async () => {
  const results = [
    { type: "document", name: "Crab", description: "", documentUuid: "Compendium.m.beasts.Actor.n1", range: [2, 2] },
    { type: "text", text: "Dos @UUID[Compendium.m.beasts.n1]{costrones}", range: [3, 7] },
    { type: "pack", text: "Lejano", documentId: "q", img: "systems/x/icons/items/cypher.svg", range: [8, 12] },
  ];
  const packs = await read({ "t.json": lines({ name: "Playa", formula: "2d6", results }), "beasts.db": lines(CRAB) });
  const entry = { kind: "creature", name: "Costrón" };
  expect(details(packs)[1]).toMatchObject({
    rows: [
      { weight: 1, text: "Costrón", entry },
      { weight: 20, text: "Dos costrones", entry },
      { weight: 15, text: "Lejano", entry: { kind: "cypher", name: "Lejano" } },
    ],
  });
});

test("our own file keeps its packs and what is hidden, and a bad entry costs only itself", async () => {
  const good = { entry: { kind: "skill", details: { name: "Nadar", level: "trained" } }, pack: "Mías", hidden: true };
  const bad = { entry: { kind: "skill", details: { name: "Volar", level: "lucky" } } };
  const file = { format: "tirada-library", version: 1, entries: [good, bad] };
  const packs = await read({ "mine.json": lines(file), "next.json": lines({ ...file, version: 99 }) });
  expect(packs.entries).toEqual([good]);
  expect(skips(packs)).toEqual(["mine.json/Volar: invalid", "next.json/: newer"]);
  expect(packs.skipped[0]?.params).toEqual({ path: "entries.1.entry.details.level" });
});

test("our own file with a version that is no number is refused by naming it", async () => {
  const packs = await read({ "mine.json": lines({ format: "tirada-library", version: "1", entries: [{}] }) });
  expect(packs.skipped).toMatchObject([{ reason: "damaged", params: { path: "version" } }]);
});

test("each file that cannot be used is named with its reason, and the others are read", async () => {
  const whole = zip(await moduleFiles());
  const packs = await read({
    empty: Buffer.alloc(0),
    latin: Buffer.from(JSON.stringify(SHOVE), "latin1"),
    cut: Buffer.from(JSON.stringify(SHOVE, null, 2).slice(0, 60)),
    prose: Buffer.from("Hola"),
    half: whole.subarray(0, whole.length / 2),
    photos: zip({ "a.png": Buffer.alloc(9) }),
    hollow: zip({ "module.json": lines({ packs: [{ label: "Fuera", path: "../../outside.db" }] }) }),
    climbing: zip(under("..", await level({ "!items!a1": SHOVE }))),
    other: lines({ ...SHOVE, _stats: { systemId: "another" } }),
    huge: lines(item("h", "ability", "Tocho", {}, "a".repeat(PACK_LIMITS.documentBytes))),
    good: lines(HIDE),
  });
  expect(names(packs)).toEqual(["Piel de sal"]);
  expect(skips(packs)).toEqual([
    "empty/: empty",
    "latin/: not-text",
    "cut/: damaged",
    "prose/: unknown",
    "half/: damaged",
    "photos/: unknown",
    "Fuera/: missing",
    "climbing/: damaged",
    "other/Empellón: other-system",
    "huge/Tocho: too-large",
  ]);
});

test("a LevelDB with a changed, cut or missing file gives nothing, and a sound one beside it gives all", async () => {
  const long = item("l", "ability", "Larga", {}, "sal ".repeat(20_000));
  const values = { "!items!a1": SHOVE, "!items!l": long };
  const [log, ldb] = [await level(values), await level(values, "ldb")];
  const spoil = (files: Files, pattern: RegExp, change: (bytes: Buffer) => Buffer | null): Files =>
    Object.fromEntries(
      Object.entries(files).flatMap(([name, bytes]) => {
        const changed = pattern.test(name) ? change(Buffer.from(bytes)) : bytes;
        return changed ? [[name, changed]] : [];
      }),
    );
  const retyped = (bytes: Buffer) => bytes.fill("X", bytes.indexOf("Apartas"), bytes.indexOf("Apartas") + 1);
  const damaged = {
    logLetter: spoil(log, /\.log$/, retyped),
    logCut: spoil(log, /\.log$/, (bytes) => bytes.subarray(0, 32_768)),
    ldbLetter: spoil(ldb, /\.ldb$/, retyped),
    ldbGone: spoil(ldb, /\.ldb$/, () => null),
    manifestGone: spoil(ldb, /^MANIFEST/, () => null),
    elsewhere: spoil(ldb, /^CURRENT/, (bytes) => Buffer.from(`../log/${bytes}`)),
  };
  const windows = spoil(ldb, /^CURRENT/, (bytes) => Buffer.from(bytes.toString().replace("\n", "\r\n")));
  const folders = Object.entries({ ...damaged, log, windows }).map(([name, files]) => under(name, files));
  const packs = await read({ "all.zip": zip(Object.assign({}, ...folders)) });
  expect(skips(packs)).toEqual(Object.keys(damaged).map((name) => `${name}/: damaged`));
  expect(packs.entries.map(({ pack }) => pack)).toEqual(["log", "log", "windows", "windows"]);
});

test("a zip's pictures are not unpacked, its packs are counted first, and a false size is found out", async () => {
  const big = Buffer.alloc(2 * MEGABYTE, " ");
  const limits = { unpacked: MEGABYTE };
  expect(names(await read({ z: zip({ "a.png": big, "a.db": lines(HIDE) }) }, limits))).toEqual(["Piel de sal"]);
  const bomb = zip({ "a.db": big });
  expect(await read({ bomb }, limits)).toEqual({ code: "packs-unpack-too-large", params: { megabytes: 1 } });
  bomb.writeUInt32LE(10, bomb.lastIndexOf("PK\x01\x02") + 24);
  expect(skips(await read({ bomb }, limits))).toEqual(["a.db/: damaged"]);
});

test.each([
  [{ bytes: 10 }, "packs-too-large"],
  [{ files: 0 }, "packs-too-many-files"],
  [{ documents: 1 }, "packs-too-many"],
  [{ zipEntries: 0 }, "packs-too-many"],
  [{ seconds: 0.001 }, "packs-too-slow"],
])("past %o the whole import is refused", async (limits, code) => {
  expect(await read({ z: zip({ "a.db": lines(SHOVE, HIDE) }) }, limits)).toMatchObject({ code });
});

test("a file that takes too much memory is refused by name", async () => {
  const files = { "a.db": lines(HIDE), "b.json": Buffer.from(`[${"{},".repeat(3e6)}{}]`) };
  expect(await read(files, { memory: 100 * MEGABYTE })).toEqual({ code: "pack-too-heavy", params: { file: "b.json" } });
});

test("a reading that is given up removes its files", async () => {
  const reading = start({ "a.db": lines(SHOVE, HIDE) });
  await reading.next();
  expect(readdirSync(scratch)).toHaveLength(1);
  await reading.return({ code: "packs-lapsed" });
});

test("an oddity and a material keep their levels, and a practiced skill is an ability that says so", async () => {
  const packs = await read({
    "cosas.db": lines(
      item("o1", "oddity", "Peonza", { level: "1d6" }),
      item("m1", "material", "Escama", { level: 4, quantity: 3 }),
      item("s1", "skill", "Light weapons", { rating: "Practiced" }),
    ),
  });
  expect(details(packs)).toMatchObject([
    { item: { kind: "oddity", level: "1d6" } },
    { quantity: 3, item: { kind: "material", level: 4 } },
    { cost: 0, text: "You are practiced with Light weapons." },
  ]);
  expect(skips(packs)).toEqual([]);
});
