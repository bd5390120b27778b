import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openCampaign } from "../src/server/archive/testkit/campaign.ts";
import { openPostgres } from "../src/server/db/open.ts";
import { EVERY_KIND } from "../src/server/library/testkit/entries.ts";
import { movesIn, story } from "../src/server/moving/testkit/stories.ts";
import { ok } from "../src/server/testkit/client.ts";
import { linking, writePage } from "../src/server/testkit/codex.ts";
import { allRows, inDatabase, newDatabase, query } from "../src/server/testkit/database.ts";
import { openPeer } from "../src/server/testkit/peers.ts";
import type { TestSite } from "../src/server/testkit/site.ts";
import { type Member, openTable, through } from "../src/server/testkit/table.ts";
import { failure, tirada } from "./testkit/command.ts";

const IN_SQLITE = { databaseUrl: undefined };

const forgetMove = ({ dataDir }: TestSite) => rmSync(join(dataDir, "tirada.db.moved"));
const copy = ({ dataDir }: TestSite, url: string) => tirada(["db", "copy", "--data", dataDir], { DATABASE_URL: url });

async function contents(storage: Parameters<typeof allRows>[0]) {
  const tables = Object.entries(await allRows(storage));
  return Object.fromEntries(tables.map(([name, rows]) => [name, rows.map((row) => JSON.stringify(row)).sort()]));
}

test("a site moves whole: its sessions, its search and its open fight go on in PostgreSQL", async () => {
  const { site, gm, one, two, sceneId } = await openCampaign(IN_SQLITE);
  await inDatabase(site, (db) => db.updateTable("links").set({ label: "a\0b \uffff0" }).execute());
  const overABatch = Array.from({ length: 1_200 }, (_, at) => ({ name: `${at}`, value: "" }));
  await inDatabase(site, (db) => db.insertInto("site_secrets").values(overABatch).execute());
  for (const entry of EVERY_KIND) await ok(gm.device.post("/api/library/add", { entry }));
  await movesIn(gm, { "a.json": story("Vado", [0, 1]) });
  await writePage(gm, "La ruta", "everyone", linking((await writePage(gm, "El faro")).pageId));
  const paths = [
    "",
    `/scenes/${sceneId}/entries`,
    "/search?q=TUNEL",
    "/search?q=linea",
    "/codex",
    "/rolls",
    "/library",
  ];
  const seenBy = (member: Member) => Promise.all(paths.map((path) => ok(member.get(path))));
  const before = await Promise.all([gm, one, two].map(seenBy));

  const target = { dataDir: "", databaseUrl: await newDatabase() };
  expect(copy(site, target.databaseUrl)).toEqual(failure("Stop it first"));
  await site.restart(async () => {
    expect(copy(site, target.databaseUrl)).toMatchObject({ status: 0, stderr: "" });
    for (const command of [
      ["serve", "--port", "0"],
      ["backup", join(site.dataDir, "copy.db")],
      ["reset-link", "Dueña"],
    ])
      expect(tirada([...command, "--data", site.dataDir])).toEqual(failure("was moved to PostgreSQL"));
    expect(copy(site, await newDatabase())).toEqual(failure("was moved to PostgreSQL"));
    forgetMove(site);
    expect(copy(site, target.databaseUrl)).toEqual(failure("already holds data"));
    expect(await contents(target)).toEqual(await contents(site));
  });

  const moved = await openPeer(site, target);
  expect(await Promise.all([gm, one, two].map((member) => seenBy(through(moved, member))))).toEqual(before);
  site.dice.push(15);
  await through(moved, one).does("defend", { decisionId: await one.owes("defence"), commitment: {} });
}, 120_000);

test("a copy that does not read back the same leaves nothing, and can be made again", async () => {
  const { site, gm, sceneId } = await openTable(IN_SQLITE);
  await gm.writes(sceneId, "Hola");
  const target = { dataDir: "", databaseUrl: await newDatabase() };
  await (await openPostgres(target.databaseUrl)).destroy();
  const empty = await contents(target);
  await query(target, "alter table entries alter column audience type char(200)");
  await site.restart(async () => {
    expect(copy(site, target.databaseUrl)).toEqual(failure("entries did not read back"));
    expect(await contents(target)).toEqual(empty);
    await query(target, "alter table entries alter column audience type text");
    expect(copy(site, target.databaseUrl).status).toBe(0);
    forgetMove(site);
  });
}, 120_000);
