import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { npc, prose } from "../../testkit/samples.ts";
import type { TestSite } from "../../testkit/site.ts";
import { openTable, type Table } from "../../testkit/table.ts";
import { newPicture, showing } from "../../testkit/writing.ts";

/** A whisper, a post whose edit took a picture out, a portrait, and a fight in which Uno owes a defence. */
export async function openCampaign(): Promise<Table> {
  const table = await openTable();
  const { site, gm, one, two, sceneId } = table;
  await one.writes(sceneId, "Ni una palabra del túnel", [one.characterId]);
  const document = showing(await newPicture(two));
  const entryId = await two.makes("write-post", { sceneId, speaker: { kind: "member" }, document });
  await two.does("edit-post", { entryId, document: prose("Se lo llevó el viento") });
  await gm.does("delete-post", { entryId: await gm.writes(sceneId, "Borrado") });
  await one.does("set-portrait", { holderId: one.characterId, pictureId: await newPicture(one) });

  const npcId = await gm.makes("create-npc", { npc: npc() });
  const characterIds = [one.characterId];
  await gm.does("start-fight", { sceneId, characterIds, foes: { existing: [{ npcId, distance: "immediate" }] } });
  site.dice.push(16);
  await one.does("roll-initiative", { decisionId: await one.owes("initiative"), commitment: {} });
  await one.does("manoeuvre", { sceneId, characterId: one.characterId, manoeuvre: { kind: "pass" } });
  const actions = [{ kind: "attack" as const, npcId, characterIds }];
  await gm.does("npc-turn", { decisionId: await gm.owes("npc-turn"), actions });
  return table;
}

export function inDatabase<Value>({ dataDir }: TestSite, work: (database: Sqlite.Database) => Value): Value {
  const database = new Sqlite(join(dataDir, "tirada.db"));
  try {
    return work(database);
  } finally {
    database.close();
  }
}

/** How many rows each table has. */
export function rowCounts(site: TestSite): Record<string, unknown> {
  return inDatabase(site, (database) => {
    const tables = database.prepare<[], string>("select name from sqlite_master where type = 'table'").pluck().all();
    return Object.fromEntries(
      tables.map((name) => [name, database.prepare(`select count(*) from ${name}`).pluck().get()]),
    );
  });
}
