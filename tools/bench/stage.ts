// Games are played into being through the server's own commands, in memory, and then saved as a site's folder.
import { mkdirSync } from "node:fs";
import { sql } from "kysely";
import type { CommandInput, CommandName } from "../../src/contract/game/commands.ts";
import type { Account } from "../../src/contract/site/api.ts";
import { demo } from "../../src/locales/es/demo.ts";
import { plainNpc } from "../../src/referee/sheets/plain-npc.ts";
import { createAccount, hashPassword } from "../../src/server/accounts/accounts.ts";
import { startSession } from "../../src/server/accounts/sessions.ts";
import { fairDie, newToken } from "../../src/server/common/random.ts";
import { databaseFile } from "../../src/server/db/folder.ts";
import { openThrowawayDatabase } from "../../src/server/db/open.ts";
import { type Actor, hostGame, joinGame, unrefused } from "../../src/server/demo/cast.ts";
import { sheetOf } from "../../src/server/demo/heroes.ts";
import type { Services } from "../../src/server/http/services.ts";
import { createServices } from "../../src/server/services.ts";
import { nextAction, type Person, paragraph, type Table } from "./action.ts";

const HEROES = ["guide", "scholar", "thief", "guide"] as const;
/** The GM posts once for so many of the players' tasks. */
const TASKS_A_POST = 8;

export interface Stage {
  readonly services: Services;
  register(): Promise<Account>;
}

export interface Company {
  readonly table: Table;
  readonly gm: Actor;
  /** By the id of their character. */
  readonly players: ReadonlyMap<string, Actor>;
}

export async function seedSite<Seeded>(dataDir: string, play: (stage: Stage) => Promise<Seeded>): Promise<Seeded> {
  const db = await openThrowawayDatabase();
  const passwordHash = await hashPassword(newToken());
  let accounts = 0;
  const seeded = await play({
    services: createServices(db, Date.now, fairDie),
    register: async () =>
      unrefused(await createAccount(db, { name: `Vecina ${++accounts}`, passwordHash, owner: false }, Date.now())),
  });
  mkdirSync(dataDir, { recursive: true });
  await sql`vacuum into ${databaseFile(dataDir)}`.execute(db);
  await db.destroy();
  return seeded;
}

/** A GM, four players with bare sheets, one scene and one NPC. */
export async function gather({ services, register }: Stage): Promise<Company> {
  const signIn = async ({ account }: Actor, characterId: string | null): Promise<Person> => ({
    cookie: `tirada=${await startSession(services.db, account.id, Date.now())}`,
    characterId,
  });
  const gm = await hostGame(services, await register(), demo.game, 0);
  const people = [await signIn(gm, null)];
  const players = new Map<string, Actor>();
  for (const hero of HEROES) {
    const player = await joinGame(services, await register(), gm.gameId);
    const { id, decisionId } = await player.does("create-character", { sheet: sheetOf(hero, demo) });
    await gm.does("review-character", { decisionId, verdict: "approved" });
    players.set(id, player);
    people.push(await signIn(player, id));
  }
  const scene = await gm.does("create-scene", { scene: { name: "La plaza" } });
  const npc = await gm.does("create-npc", { npc: { ...plainNpc("El barquero", 3), known: true } });
  return { table: { gameId: gm.gameId, sceneId: scene.id, npcId: npc.id, people }, gm, players };
}

/** Writes so many entries in the table's scene: tasks with their posts, and the GM's posts, which may link to a page. */
export async function play({ table, gm, players }: Company, entries: number, pageId?: string): Promise<void> {
  const { sceneId } = table;
  for (let left = entries, turn = 0; left > 0; turn++) {
    if (left === 1 || turn % (TASKS_A_POST + 1) === 0) {
      await gm.does("write-post", { sceneId, speaker: { kind: "narrator" }, document: paragraph(pageId) });
      left -= 1;
    } else {
      const { body } = nextAction(table, turn);
      await players.get(body.characterId)?.does("attempt-task", body);
      left -= 2;
    }
  }
  await clearToDos(gm);
}

/** Answers what the 1s, 19s and 20s have left open, as a real table does in time. */
export async function clearToDos(gm: Pick<Actor, "view"> & { does: Does }): Promise<void> {
  const { decisions } = await gm.view();
  for (const { id: decisionId, kind } of decisions) {
    if (kind === "reroll") await gm.does("answer-reroll", { decisionId, answer: "keep" });
    if (kind === "effect") await gm.does("describe-effect", { decisionId, text: "Le cae bien" });
    if (kind === "free-intrusion") await gm.does("use-free-intrusion", { decisionId, intrusion: null });
  }
  // A die that is kept may leave something open in its turn.
  if (decisions.some(({ kind }) => kind === "reroll")) await clearToDos(gm);
}

type Does = <Name extends CommandName>(name: Name, input: CommandInput<Name>) => Promise<unknown>;
