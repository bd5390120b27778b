import type { Sheet } from "../../src/contract/characters/sheet.ts";
import { PageKind } from "../../src/contract/codex/page.ts";
import type { CommandInput } from "../../src/contract/game/commands.ts";
import { plainNpc } from "../../src/referee/sheets/plain-npc.ts";
import type { Effect } from "../../src/rules/index.ts";
import { DAY } from "../../src/server/common/time.ts";
import { type Actor, unrefused } from "../../src/server/demo/cast.ts";
import { addEntry } from "../../src/server/library/changes.ts";
import { findSeat } from "../../src/server/store/seats.ts";
import { fileGame } from "../../src/server/store/words.ts";
import { noteVisit } from "../../src/server/visits/visits.ts";
import { paragraph, prose, type Table } from "./action.ts";
import { copyGame } from "./copy.ts";
import { type Company, gather, play, type Stage, seedSite } from "./stage.ts";

const CAMPAIGN = { npcs: 400, scenes: 150, pages: 300, entries: 20_000, abilities: 10, items: 10, library: 500 };
/** The last scenes. The others are archived. */
const OPEN_SCENES = 10;
const SMALL_ENTRIES = 100;
const LIVE_ENTRIES = 200;
const GAMES_AT_HOME = 30;

/** Games of one site. Each `sceneId` is the live scene, and each GM runs 30 games like that one. */
export interface Campaigns {
  /** One scene, one NPC, bare sheets and 100 entries. */
  readonly small: Table;
  readonly campaign: Table;
  /** The campaign with only its last 100 entries. */
  readonly young: Table;
}

/** Makes a folder that `tirada serve --data` can serve. Each person's `cookie` signs a browser in. */
export function seedCampaigns(dataDir: string): Promise<Campaigns> {
  return seedSite(dataDir, async (stage) => {
    const { db } = stage.services;
    const small = await gather(stage);
    await play(small, SMALL_ENTRIES);
    await comeAndGo(stage, small);
    const campaign = await playCampaign(stage);

    let young = campaign;
    for (let games = 1; games < GAMES_AT_HOME; games++) {
      await copyGame(db, small.table, SMALL_ENTRIES);
      young = await copyGame(db, campaign, SMALL_ENTRIES);
    }
    // Otherwise the server would file their words while it is being timed.
    for (const { id } of await db.selectFrom("games").select("id").execute()) await fileGame(db, id);
    return { small: small.table, campaign, young };
  });
}

/** The old scenes are played before the world is filled, which is quicker and leaves the same state. */
async function playCampaign(stage: Stage): Promise<Table> {
  const first = await gather(stage);
  const { gm } = first;
  const { db } = stage.services;
  const entriesLeft = async (): Promise<number> => {
    const game = db.selectFrom("games").select("last_position").where("id", "=", gm.gameId);
    return CAMPAIGN.entries - (await game.executeTakeFirstOrThrow()).last_position;
  };

  let company = first;
  for (let number = 1; number < CAMPAIGN.scenes; number++) {
    await play(company, Math.floor(((await entriesLeft()) - LIVE_ENTRIES) / (CAMPAIGN.scenes - number)));
    if (number <= CAMPAIGN.scenes - OPEN_SCENES)
      await gm.does("set-scene-status", { sceneId: company.table.sceneId, status: "archived" });
    const scene = { name: `Capítulo ${number}: ${prose(20)}`, summary: prose(120), recap: prose(400) };
    company = { ...first, table: { ...first.table, sceneId: (await gm.does("create-scene", { scene })).id } };
  }
  await comeAndGo(stage, company);
  await equip(company);
  await populate(gm);
  const pageId = await writeCodex(gm);
  for (let number = 0; number < CAMPAIGN.library; number++)
    await addEntry(db, gm.account.id, { entry: { kind: "ability", details: ability(number) }, replace: false });
  await play(company, await entriesLeft(), pageId);
  return company.table;
}

/** Everyone was last here a week ago, so there is something to tell them. */
async function comeAndGo({ services: { db, games } }: Stage, { gm, players }: Company): Promise<void> {
  for (const { account, gameId } of [gm, ...players.values()]) {
    const seat = unrefused(await findSeat(db, gameId, account.id));
    await games.writeAside(seat, (look) => noteVisit(look, Date.now() - 7 * DAY));
  }
}

const EFFECTS: readonly Effect[] = [
  { kind: "asset", amount: 1, countsFor: { tasks: ["Trepar"] } },
  { kind: "damage", amount: 1, when: "move", countsFor: { roll: "melee" } },
  { kind: "armor", amount: 1, when: "action", lasts: { for: "minutes", amount: 10 } },
];
const RUNNING: readonly Effect[] = [
  { kind: "ease", amount: 1, countsFor: { stat: "intellect" }, lasts: { for: "ended" } },
  { kind: "asset", amount: 1, countsFor: { roll: "defence" }, lasts: { for: "days", amount: 30 } },
];

function effectsOf(number: number): Effect[] {
  return EFFECTS.filter((_, index) => index === number % EFFECTS.length);
}

function ability(number: number): Sheet["abilities"][number] {
  const name = `Don ${number}`;
  return { name, cost: number % 3, pool: "intellect", eases: 0, text: prose(300), effects: effectsOf(number) };
}

export function item(number: number): CommandInput<"add-items">["items"][number] {
  const kind = number < 2 ? "cypher" : "artifact";
  return { kind, name: `Hallazgo ${number}`, level: 4, text: prose(250), effects: effectsOf(number) };
}

async function equip({ gm, players }: Company): Promise<void> {
  for (const characterId of players.keys()) {
    const abilities = Array.from({ length: CAMPAIGN.abilities }, (_, number) => ability(number));
    const items = Array.from({ length: CAMPAIGN.items }, (_, number) => item(number));
    await gm.does("edit-character", { characterId, changes: { abilities }, reason: "Años de viaje" });
    await gm.does("add-items", { characterId, items });
    await gm.does("place-effects", { holderId: characterId, label: "Bendición", effects: [...RUNNING] });
  }
}

/** The players know three in four of the NPCs. One is there from the start. */
async function populate(gm: Actor): Promise<void> {
  for (let number = 1; number < CAMPAIGN.npcs; number++) {
    const texts = { description: prose(300), notes: prose(200), known: number % 4 > 0 };
    await gm.does("create-npc", { npc: { ...plainNpc(`Figura ${number}`, 1 + (number % 7)), ...texts } });
  }
}

/** The players know two in three of the pages, and one in three has a second part for the GM alone. Returns a known one. */
async function writeCodex(gm: Actor): Promise<string | undefined> {
  let known: string | undefined;
  for (let number = 0; number < CAMPAIGN.pages; number++) {
    const kind = PageKind.options[number % PageKind.options.length] ?? "place";
    const page = { kind, name: `Página ${number}`, document: paragraph(known) };
    const { id } = await gm.does("create-page", { ...page, readers: number % 3 > 0 ? "everyone" : [] });
    if (number % 3 === 1) await gm.does("add-part", { pageId: id, document: paragraph() });
    if (number % 3 > 0) known = id;
  }
  return known;
}
