import { randomBytes } from "node:crypto";
import { Readable } from "node:stream";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { IMPORT_LIMITS, MEGABYTE } from "../../contract/common/limits.ts";
import { fairDie, newId } from "../common/random.ts";
import { HOUR } from "../common/time.ts";
import { openStorage } from "../db/open.ts";
import { createServices } from "../services.ts";
import { ok, verdict } from "../testkit/client.ts";
import { prose } from "../testkit/samples.ts";
import { runImport } from "./import.ts";
import { readLines } from "./lines.ts";
import { openCampaign, rowCounts } from "./testkit/campaign.ts";
import { exportOf, importInto, type Json, pack, unpack, upload } from "./testkit/files.ts";

const first = (items: Json): Json => Object.values(items)[0];

/** Each spoils a sound file, and names the field that is then at fault. */
const EDITS: [string, (file: { state: Json; post: Json; picture: Json; records: Json[] }) => unknown][] = [
  ["settings.windowHours", ({ state }) => (state.settings.windowHours = -1)],
  ["sheet.pools", ({ state }) => delete first(state.characters).sheet.pools],
  ["sightings", ({ state }) => (first(state.npcs).sightings = [])],
  ["members", ({ state }) => (first(state.members).role = "player")],
  ["characters", ({ state }) => (first(state.characters).memberId = newId())],
  ["decisions", ({ state }) => (state.open = {})],
  // It has no default, so at its deadline it would be due for ever.
  ["decisions", ({ state }) => (first(state.decisions).kind = "sheet-review")],
  ["decisions", ({ state }) => Object.values<Json>(state.decisions).map((each) => (each.kind = "intrusion"))],
  ["sceneId", ({ post }) => (post.sceneId = newId())],
  ["at", ({ post }) => (post.at = 1e300)],
  ["entry", ({ post }) => delete post.speaker],
  [
    "href",
    ({ post }) => (post.document.content[0].content[0].marks = [{ type: "link", attrs: { href: "javascript:1" } }]),
  ],
  ["document.content.0", ({ post }) => (post.document.content[0].type = "iframe")],
  ["webp", ({ picture }) => (picture.webp = btoa('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'))],
  ["end", ({ records }) => records.splice(1, 1)],
];

test("a damaged, oversized or newer file is refused with its reason, and leaves no row", async () => {
  const { site, gm } = await openCampaign({ rateLimit: 1e6 });
  const file = await exportOf(gm);
  const rows = await rowCounts(site);
  const outcome = async (bytes: Buffer) => (await importInto(gm.device, bytes)).at(-1);
  const [header, ...rest] = unpack(file);
  const withLine = (line: string) => gzipSync(`${JSON.stringify(header)}\n${line}\n`);

  const refused: [string, Buffer][] = [
    ["not-an-export", Buffer.from("<!doctype html>")],
    ["not-an-export", pack([{ name: "Ysolt" }])],
    ["export-newer", pack([{ ...header, version: 3 }, { type: "unheard-of" }])],
    ["export-cut-off", file.subarray(0, file.length / 2)],
    ["export-cut-off", file.subarray(0, -1)],
    ["export-cut-off", pack([header, ...rest.slice(0, -1)])],
    ["export-damaged", Buffer.concat([file.subarray(0, -8), Buffer.alloc(8)])],
    ["export-damaged", withLine("{")],
    ["export-damaged", pack([header, ...rest, ...rest])],
    ["export-too-deep", withLine("[".repeat(100_000))],
    ["export-line-too-long", withLine(" ".repeat(IMPORT_LIMITS.lineBytes + 1))],
    ["export-too-intricate", withLine(`{"type":"game","state":[${"{},".repeat(5_000_000)}0]}`)],
    ["export-too-intricate", withLine(`{"type":"entry","entry":[${"0,".repeat(100_000)}0]}`)],
  ];
  for (const [index, [code, bytes]] of refused.entries()) expect((await outcome(bytes)).code, `${index}`).toBe(code);

  for (const [where, spoil] of EDITS) {
    const records = unpack(file);
    const { state } = records.find(({ type }) => type === "game");
    const post = records.find(({ entry }) => entry?.kind === "post").entry;
    spoil({ state, post, picture: records.findLast(({ type }) => type === "picture"), records });
    expect(await outcome(pack(records)), String(spoil)).toMatchObject({
      code: "export-damaged",
      params: { where: expect.stringContaining(where) },
    });
  }
  expect(await verdict(gm.device.post("/api/imports", { bytes: 922 * MEGABYTE }))).toBe("413 export-too-large");
  for (let sweeps = 0; sweeps < 2; sweeps += 1) await site.server.sweep();
  expect(await rowCounts(site)).toEqual(rows);
});

test("reading stops once the room is used up, however short the lines", async () => {
  for (const text of [`${" ".repeat(999)}\n`.repeat(2_000), "\n".repeat(20_000)]) {
    const read = await Readable.from(readLines(Readable.from([gzipSync(text)]), MEGABYTE)).toArray();
    expect(read).toEqual([{ code: "export-unpacks-too-large", params: { megabytes: 1 } }]);
  }
});

test("a file that Windows saved again imports", async () => {
  const { gm } = await openCampaign();
  const text = gunzipSync(await exportOf(gm)).toString();
  const saved = gzipSync(`\ufeff${text.replaceAll("\n", "\r\n\r\n").trimEnd()}`);
  expect((await importInto(gm.device, saved)).at(-1)).toHaveProperty("gameId");
});

test("an import whose server died halfway shows nothing, and is swept away", async () => {
  const { site, gm, one } = await openCampaign();
  const [header, ...records] = unpack(await exportOf(gm));
  const post = records.find(({ entry }) => entry?.kind === "post").entry;
  const more = Array.from({ length: 450 }, () => ({
    type: "entry",
    entry: { ...post, id: newId(), document: prose(randomBytes(2500).toString("hex")) },
  }));
  const body = [...more, ...records.slice(0, -1)];
  const file = pack([header, ...body, { type: "end", records: body.length }]);
  expect(file.length).toBeGreaterThan(MEGABYTE);
  // The campaign's own alerts of new posts go first, so that only the import can change a count.
  site.now += HOUR / 4;
  await site.server.sweep();
  const rows = await rowCounts(site);
  const gameId = await upload(gm.device, file);
  expect(await verdict(one.device.post(`/api/imports/${gameId}/finish`))).toBe("404 not-found");

  // Another process takes the import up, and is never heard of again.
  const services = createServices(await openStorage(site), () => site.now, fairDie);
  await services.db.updateTable("imports").set({ status: "reading" }).execute();
  const { account } = await ok(gm.device.get("/api/session"));
  const reports = runImport(services, account, { gameId, bytes: file.length });
  while ((await reports.next()).value.progress < 0.7);
  await services.db.destroy();

  await site.restart();
  expect((await rowCounts(site)).entries).toBeGreaterThan(Number(rows.entries) + 200);
  expect((await ok(gm.device.get("/api/home"))).games).toHaveLength(1);
  expect(await verdict(gm.device.get(`/api/games/${gameId}`))).toBe("404 not-found");
  site.now += HOUR / 4;
  for (let sweeps = 0; sweeps < 3; sweeps += 1) await site.server.sweep();
  expect(await rowCounts(site)).toEqual(rows);
});
