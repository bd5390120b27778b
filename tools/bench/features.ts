import { randomUUID } from "node:crypto";
import type { PageView } from "../../src/contract/codex/page.ts";
import type { CommandInput, CommandName } from "../../src/contract/game/commands.ts";
import { plainNpc } from "../../src/referee/sheets/plain-npc.ts";
import { nextAction, type Person, paragraph, playerOf, prose } from "./action.ts";
import { type Campaigns, item } from "./campaign.ts";
import { apiOf, type GameApi, whileSeated } from "./client.ts";
import type { Running } from "./processes.ts";
import { compare, type Pair, timed } from "./timing.ts";

const SAMPLES = 15;
/** An export of the campaign takes seconds, and a character may make only a few recovery rolls a day. */
const FEWER: Readonly<Record<string, number>> = { export: 1, rest: 3 };

/** A game, with a page of the codex that everyone knows. */
interface Subject extends GameApi {
  readonly sceneId: string;
  readonly pageId: string;
  readonly player: ReturnType<typeof playerOf>;
}

/** Prepares what it needs, and gives the time of the one request that it is about. */
type Feature = (game: Subject, turn: number) => Promise<number>;

function reading(path: (game: Subject) => string, who: "gm" | "player" = "gm"): Feature {
  return (game) => timed(() => game.get(path(game), who === "player" ? game.player : undefined));
}

function doing<Name extends CommandName>(
  name: Name,
  prepare: (game: Subject, turn: number) => CommandInput<Name> | Promise<CommandInput<Name>>,
  who?: (game: Subject) => Person,
): Feature {
  return async (game, turn) => {
    const input = await prepare(game, turn);
    return timed(() => game.does(name, input, who?.(game)));
  };
}

const asPlayer = ({ player }: Subject): Person => player;

function post({ sceneId }: Subject): CommandInput<"write-post"> {
  return { sceneId, speaker: { kind: "narrator" }, document: paragraph() };
}

async function newPost(game: Subject): Promise<string> {
  return (await game.does("write-post", post(game))).id ?? "";
}

function page(): CommandInput<"create-page"> {
  return { kind: "place", name: prose(30), document: paragraph() };
}

/** The part of a new page, which only the GM reads. */
async function newPart(game: Subject): Promise<{ pageId: string; partId: string; savedAt: number }> {
  const pageId = (await game.does("create-page", page())).id ?? "";
  const { parts }: PageView = JSON.parse(await game.get(`/pages/${pageId}`));
  return { pageId, partId: parts[0]?.id ?? "", savedAt: parts[0]?.savedAt ?? 0 };
}

function adding({ player: { characterId } }: Subject, turn: number): CommandInput<"add-items"> {
  return { characterId, items: [item(100 + turn)] };
}

/** Reads come first, since the commands make both games larger. */
const FEATURES: Readonly<Record<string, Feature>> = {
  "game, GM": reading(() => ""),
  "game, player": reading(() => "", "player"),
  "scene page": reading(({ sceneId }) => `/scenes/${sceneId}/entries`),
  "pinned posts": reading(({ sceneId }) => `/scenes/${sceneId}/pinned`),
  "book stretch": reading(({ sceneId }) => `/scenes/${sceneId}/stretch`),
  unread: reading(() => "/unread", "player"),
  latest: reading(() => "/latest", "player"),
  away: reading(() => "/away", "player"),
  activity: reading(() => "/activity"),
  "roll log": reading(() => "/rolls", "player"),
  "search, common": reading(() => "/search?q=de%20la", "player"),
  "search, nowhere": reading(() => "/search?q=desconocidisimo", "player"),
  "search, world": reading(() => "/search/world?q=desconocidisimo", "player"),
  "codex list": reading(() => "/pages", "player"),
  "codex page": reading(({ pageId }) => `/pages/${pageId}`, "player"),
  "codex for the book": reading(() => "/codex"),
  "library search": reading(() => "/library?q=la"),
  export: reading(() => "/export"),
  post: doing("write-post", post),
  "edit post": doing("edit-post", async (game) => ({ entryId: await newPost(game), document: paragraph() })),
  "delete post": doing("delete-post", async (game) => ({ entryId: await newPost(game) })),
  task: doing("attempt-task", ({ table }) => nextAction(table, 0).body, asPlayer),
  "task with Effort": doing(
    "attempt-task",
    async ({ does, table, player: { characterId } }) => {
      const changes = { pools: { intellect: 8 }, notes: randomUUID() };
      await does("edit-character", { characterId, changes, reason: "Un respiro" });
      return nextAction(table, 0, 1).body;
    },
    asPlayer,
  ),
  "void a task": doing("void-action", async ({ does, table, player }) => {
    const { update } = await does("attempt-task", nextAction(table, 0).body, player);
    return { entryId: update.added?.find(({ kind }) => kind === "task")?.id ?? "", reason: "Un error" };
  }),
  rest: doing(
    "recover",
    async ({ does, sceneId, player: { characterId } }) => {
      const changes = { recoveries: 0, notes: randomUUID() };
      await does("edit-character", { characterId, changes, reason: "Un nuevo día" });
      return { sceneId, characterId, step: 0 };
    },
    asPlayer,
  ),
  "edit sheet": doing(
    "edit-character",
    ({ player: { characterId } }, turn) => ({ characterId, changes: { money: 100 + turn } }),
    asPlayer,
  ),
  "add item": doing("add-items", adding),
  "use item": doing(
    "use-item",
    async (game, turn) => {
      const { characterId } = game.player;
      const name = `Frasco ${turn}`;
      await game.does("add-items", { characterId, items: [{ kind: "oddity", name, level: 1 }] });
      const holder = (await game.view()).characters.find(({ id }) => id === characterId);
      const itemId = holder?.items?.find(({ known }) => known?.name === name)?.id ?? "";
      return { sceneId: game.sceneId, characterId, itemId };
    },
    asPlayer,
  ),
  "place effect": doing("place-effects", ({ player }, turn) => ({
    holderId: player.characterId,
    label: `Aura ${turn}`,
    effects: [{ kind: "armor", amount: 1, lasts: { for: "minutes", amount: 1 } }],
  })),
  "move the clock": doing("set-clock", async ({ view }) => ({ clock: (await view()).header.clock + 60 })),
  "edit scene": doing("edit-scene", ({ sceneId }) => ({ sceneId, scene: { name: prose(30) } })),
  "new scene": doing("create-scene", () => ({ scene: { name: prose(30) } })),
  "edit NPC": doing("edit-npc", ({ table: { npcId } }) => ({ npcId, changes: { description: prose(300) } })),
  "new NPC": doing("create-npc", (_, turn) => ({ npc: { ...plainNpc(`Visita ${turn}`, 3), known: true } })),
  "new page": doing("create-page", page),
  "edit page": doing("edit-part", async (game) => ({ ...(await newPart(game)), document: paragraph() })),
  "reveal page": doing("reveal-part", async (game) => {
    const { pageId, partId } = await newPart(game);
    return { pageId, partId, to: "everyone" as const, sceneId: game.sceneId };
  }),
};

/** Times each feature in the small game and in the campaign, with everyone's stream open. The worst ratio is first. */
export function features({ url }: Running, { small, campaign }: Campaigns): Promise<[string, Pair][]> {
  return whileSeated(url, [small, campaign], async () => {
    const subjects: Subject[] = [];
    for (const table of [small, campaign]) {
      const api = apiOf(url, table);
      const { id } = await api.does("create-page", { ...page(), readers: "everyone" });
      subjects.push({ ...api, sceneId: table.sceneId, pageId: id ?? "", player: playerOf(table) });
    }
    const rows: [string, Pair][] = [];
    for (const [name, feature] of Object.entries(FEATURES))
      rows.push([name, await compare(subjects, feature, FEWER[name] ?? SAMPLES)]);
    return rows.sort(([, one], [, other]) => other.ratio - one.ratio);
  });
}
