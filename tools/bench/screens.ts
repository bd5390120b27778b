import type { Page } from "../../src/contract/site/api.ts";
import { gmOf, paragraph, playerOf, type Table } from "./action.ts";
import { type Tab, withBrowser } from "./browser.ts";
import type { Campaigns } from "./campaign.ts";
import { apiOf, type GameApi, send } from "./client.ts";
import { startHordeFight } from "./horde.ts";
import type { Running } from "./processes.ts";
import { compare, type Pair } from "./timing.ts";

const SAMPLES = 3;
const [PHONE, DESK] = [360, 1280];
const LONG_SCENE = 1_000;
const NEW_POSTS = 5;
const TYPED = "Baja la marea y sube la niebla";

const ENTRY = "//*[@data-entry]";
const EDITOR = "//*[@contenteditable='true']";
const button = (words: string): string => `//footer//button[contains(., '${words}')]`;
const linkTo = (part: string): string => `//main//a[contains(@href, '${part}')]`;

type Measure = (tab: Tab, game: GameApi) => Promise<number>;
/** Makes ready the game that is measured, and says how to tidy up. */
type Setting = (game: GameApi, url: string) => Promise<{ game: GameApi; end?: () => Promise<unknown> }>;
type Screen = readonly [by: "gm" | "player", width: number, measure: Measure, setting?: Setting];

const inGame = ({ gameId }: Table, rest = ""): string => `/games/${gameId}${rest}`;
const scene = (table: Table): string => inGame(table, `/scenes/${table.sceneId}`);

function opening(address: (table: Table) => string, shown: string): Measure {
  return ({ page, shows, busyMs }, { table }) =>
    busyMs(async () => {
      await page.goto(address(table));
      await shows(shown);
    });
}

function tapping(target: string, shown: string): Measure {
  return async ({ page, find, shows, busyMs }, { table }) => {
    await page.goto(scene(table));
    const point = await find(target);
    return busyMs(async () => {
      await page.mouse.click(...point);
      await shows(shown);
    });
  };
}

const composing = tapping(button("Escribir"), EDITOR);

const typing: Measure = async ({ page, find, shows, busyMs }, { table }) => {
  await page.goto(scene(table));
  await page.mouse.click(...(await find(button("Escribir"))));
  await shows(EDITOR);
  return (await busyMs(() => page.keyboard.type(TYPED, { delay: 60 }))) / TYPED.length;
};

function post(game: GameApi): ReturnType<GameApi["does"]> {
  return game.does("write-post", { sceneId: game.table.sceneId, speaker: { kind: "narrator" }, document: paragraph() });
}

/** The time for each post that arrives while the reader is at the scene's end, perhaps having been to its start and back. */
function hearing(...wander: readonly ("older" | "newer")[]): Measure {
  return async ({ page, shows, busyMs }, game) => {
    await page.goto(scene(game.table));
    await shows(ENTRY);
    for (const side of wander) {
      const scroll = `document.querySelector("main").scrollTop = ${side === "older" ? 0 : 1e9}`;
      do await page.evaluate(`${scroll}; new Promise((done) => setTimeout(done, 30))`);
      while (await page.evaluate(`document.querySelector("[data-more=${side}]") !== null`));
      await page.evaluate(scroll);
    }
    const all = await busyMs(async () => {
      for (let posts = 0; posts < NEW_POSTS; posts++) await shows(`//*[@data-entry='${(await post(game)).id}']`);
    });
    return all / NEW_POSTS;
  };
}

const longScenes = new Map<string, string>();

const inLongScene: Setting = async ({ table, does }, url) => {
  const made = longScenes.get(table.gameId);
  const sceneId = made ?? (await does("create-scene", { scene: { name: "La travesía" } })).id ?? "";
  longScenes.set(table.gameId, sceneId);
  const game = apiOf(url, { ...table, sceneId });
  for (let posts = 0; !made && posts < LONG_SCENE; posts++) await post(game);
  return { game };
};

const hordesTurn: Setting = async (game) => ({ game, end: (await startHordeFight(game)).end });

const playersTurn: Setting = async (game, url) => {
  const fight = await hordesTurn(game, url);
  const decisionId = (await game.view()).decisions.find(({ kind }) => kind === "npc-turn")?.id ?? "";
  const narration = { speaker: { kind: "narrator" as const }, document: paragraph() };
  await game.does("npc-turn", { decisionId, post: narration, actions: [] });
  return fight;
};

const sheet = (table: Table): string => inGame(table, `/characters/${playerOf(table).characterId}`);

/** Those that add to the games come last. */
const SCREENS: Readonly<Record<string, Screen>> = {
  home: ["gm", PHONE, opening(() => "/", linkTo("/games/"))],
  game: ["player", PHONE, opening(inGame, linkTo("/scenes/"))],
  "scene, player": ["player", PHONE, opening(scene, ENTRY)],
  "scene, GM": ["gm", PHONE, opening(scene, ENTRY)],
  "desk, player": ["player", DESK, opening(scene, ENTRY)],
  "desk, GM": ["gm", DESK, opening(scene, ENTRY)],
  sheet: ["player", PHONE, opening(sheet, "//main//h2")],
  codex: ["gm", PHONE, opening((table) => inGame(table, "/codex"), linkTo("/codex/"))],
  NPCs: ["gm", PHONE, opening((table) => inGame(table, "/npcs"), linkTo("/codex/"))],
  search: ["player", PHONE, opening((table) => inGame(table, "/search?q=de+la"), linkTo("entry="))],
  "composer, GM": ["gm", PHONE, composing],
  "key, player": ["player", PHONE, typing],
  "key, GM": ["gm", PHONE, typing],
  "post, player": ["player", PHONE, hearing()],
  "post, GM's desk": ["gm", DESK, hearing()],
  "NPC turn": ["gm", PHONE, tapping(button("Turno de los PNJ"), EDITOR), hordesTurn],
  attack: ["player", PHONE, tapping(button("atacar"), "//dialog//form"), playersTurn],
  "long scene": ["player", PHONE, hearing(), inLongScene],
  "long scene, read": ["player", PHONE, hearing("older", "newer"), inLongScene],
};

export interface ScreenOptions {
  /** Only the screens whose names start with one of these, if there are any. */
  readonly names: readonly string[];
  readonly slowdown: number;
}

/** Times each screen in Chromium, in the small game and in the campaign. */
export function screens(
  { url }: Running,
  { small, campaign }: Campaigns,
  { names, slowdown }: ScreenOptions,
): Promise<[string, Pair][]> {
  return withBrowser(url, slowdown, async (withTab) => {
    const rows: [string, Pair][] = [];
    for (const [name, [by, width, measure, setting]] of Object.entries(SCREENS)) {
      if (names.length > 0 && !names.some((start) => name.startsWith(start))) continue;
      const set: Awaited<ReturnType<Setting>>[] = [];
      for (const game of [apiOf(url, small), apiOf(url, campaign)]) set.push((await setting?.(game, url)) ?? { game });
      const sample = async ({ game }: (typeof set)[number]): Promise<number> => {
        const person = by === "gm" ? gmOf(game.table) : playerOf(game.table);
        // A scene opens at its first unread entry, which would differ from one sample to the next.
        const { sceneId } = game.table;
        const { entries }: Page = JSON.parse(await game.get(`/scenes/${sceneId}/entries?latest=true`, person));
        await send(`${url}/api${scene(game.table)}/read`, person, { entryId: entries.at(-1)?.id });
        return withTab(person, width, (tab) => measure(tab, game));
      };
      rows.push([name, await compare(set, sample, SAMPLES)]);
      for (const { end } of set) await end?.();
    }
    return rows;
  });
}
