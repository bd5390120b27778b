import type { ServerOptions } from "../../start.ts";
import { fileWords } from "../../store/words.ts";
import { allRows, inDatabase } from "../../testkit/database.ts";
import { npc, prose } from "../../testkit/samples.ts";
import type { TestSite } from "../../testkit/site.ts";
import { openTable, type Table } from "../../testkit/table.ts";
import { newPicture, showing } from "../../testkit/writing.ts";

/** A whisper, a post whose edit took a picture out, a portrait, and a fight in which Uno owes a defence. */
export async function openCampaign(options?: Partial<ServerOptions>): Promise<Table> {
  const table = await openTable(options);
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

/** How many rows each table has. Those that only pass through on their way to other processes are left out. */
export async function rowCounts(site: TestSite): Promise<Record<string, number>> {
  await inDatabase(site, fileWords);
  const { relays: _, ...tables } = await allRows(site);
  return Object.fromEntries(Object.entries(tables).map(([name, rows]) => [name, rows.length]));
}
