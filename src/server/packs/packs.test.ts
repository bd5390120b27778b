import { randomBytes } from "node:crypto";
import { expect, test } from "vitest";
import { PACK_LIMITS, PIECE_BYTES } from "../../contract/common/limits.ts";
import { type Files, item, lines, moduleFiles, SHOVE, zip } from "../../formats/packs/testkit/packs.ts";
import { HOUR } from "../common/time.ts";
import { type Client, ok, verdict } from "../testkit/client.ts";
import { allRows } from "../testkit/database.ts";
import { openSite, setUpOwner } from "../testkit/site.ts";
import { openTable } from "../testkit/table.ts";

async function upload(device: Client, files: Files) {
  const all = Buffer.concat(Object.values(files));
  const { importId } = await ok(device.post("/api/library/imports", { bytes: all.length }));
  for (let at = 0; at < all.length; at += PIECE_BYTES)
    await ok(
      device.send("POST", `/api/imports/${importId}/pieces/${at / PIECE_BYTES}`, all.subarray(at, at + PIECE_BYTES)),
    );
  const body = { files: Object.entries(files).map(([name, { length }]) => ({ name, bytes: length })), language: "es" };
  return { path: `/api/library/imports/${importId}`, body };
}

async function preview(device: Client, files: Files) {
  const { path, body } = await upload(device, files);
  const reports = (await ok(device.post(`${path}/preview`, body))).trim().split("\n").map(JSON.parse);
  return { confirm: `${path}/confirm`, outcome: reports.pop(), reports };
}

test("files of several pieces are previewed, and added only when confirmed, once, even after a restart", async () => {
  const site = await openSite();
  const owner = await setUpOwner(site);
  const files = {
    "salinas.zip": zip({ ...(await moduleFiles()), "big.png": randomBytes(PIECE_BYTES) }),
    "nadar.json": lines(item("s", "skill", "Nadar", { rating: "Trained" })),
  };
  const { confirm, outcome, reports } = await preview(owner, files);
  expect(reports.at(-1)).toEqual({ progress: 1 });
  expect(outcome).toMatchObject({
    kinds: { ability: 2, skill: 1, cypher: 1, creature: 1, table: 1 },
    suggested: 1,
    fresh: 6,
    skipped: [
      { reason: "journal" },
      { reason: "vehicle", first: [{ name: "Gabarra" }] },
      { reason: "pictures", count: 2 },
    ],
  });
  expect((await ok(owner.get("/api/library"))).total).toBe(0);

  await site.restart();
  expect(await ok(owner.post(confirm))).toEqual({ added: 6, kept: 0 });
  expect(await ok(owner.post(confirm))).toEqual({ added: 0, kept: 6 });
  expect((await ok(owner.get("/api/library?q=empellon"))).found).toMatchObject([
    { pack: "Cosas", entry: { details: { text: expect.stringContaining("Coste: 2+") } } },
  ]);

  const own = Buffer.from(JSON.stringify(await ok(owner.get("/api/library/file"))));
  expect((await preview(owner, { ...files, "own.json": own })).outcome).toMatchObject({
    kinds: { ability: 4 },
    fresh: 0,
  });
});

test("an import is its account's alone, goes in order, and leaves no row when it lapses", async () => {
  const { site, gm, one } = await openTable();
  await site.server.sweep();
  const before = await allRows(site);
  const { path, body } = await upload(gm.device, { "a.db": lines(SHOVE) });
  const lapsed = "404 packs-lapsed";
  expect(await verdict(one.device.post(`${path}/preview`, body))).toBe(lapsed);
  expect(await verdict(gm.device.post(`${path}/confirm`))).toBe(lapsed);
  const short = { ...body, files: [{ name: "a.db", bytes: 1 }] };
  expect(await verdict(gm.device.post(`${path}/preview`, short))).toBe("400 invalid-input");
  await ok(gm.device.post(`${path}/preview`, body));
  expect(await verdict(one.device.post(`${path}/confirm`))).toBe(lapsed);

  site.now += HOUR;
  await site.server.sweep();
  expect(await verdict(gm.device.post(`${path}/confirm`))).toBe(lapsed);
  const after = await allRows(site);
  for (const table of ["imports", "import_pieces", "library_entries"]) {
    expect(before).toHaveProperty(table);
    expect(after[table]).toEqual(before[table]);
  }
});

test("too much is refused before it is sent, and a refused reading cannot be confirmed", async () => {
  const owner = await setUpOwner(await openSite());
  expect(await verdict(owner.post("/api/library/imports", { bytes: PACK_LIMITS.bytes + 1 }))).toBe(
    "413 packs-too-large",
  );
  const { confirm, outcome } = await preview(owner, { "a.db": Buffer.from("{}\n".repeat(PACK_LIMITS.documents + 1)) });
  expect(outcome).toMatchObject({ code: "packs-too-many" });
  expect(await verdict(owner.post(confirm))).toBe("404 packs-lapsed");
});
