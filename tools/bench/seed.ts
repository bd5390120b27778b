import { parentPort, workerData } from "node:worker_threads";
import { sql } from "kysely";
import type { Account } from "../../src/contract/site/api.ts";
import { demo } from "../../src/locales/es/demo.ts";
import { plainNpc } from "../../src/referee/sheets/plain-npc.ts";
import { createAccount, hashPassword } from "../../src/server/accounts/accounts.ts";
import { startSession } from "../../src/server/accounts/sessions.ts";
import { fairDie, newToken } from "../../src/server/common/random.ts";
import { openSqlite } from "../../src/server/db/addon.ts";
import { openThrowawayDatabase } from "../../src/server/db/open.ts";
import { OWN_TABLES } from "../../src/server/db/word-index.ts";
import { type Actor, hostGame, joinGame, unrefused } from "../../src/server/demo/cast.ts";
import { sheetOf } from "../../src/server/demo/heroes.ts";
import type { Services } from "../../src/server/http/services.ts";
import { createServices } from "../../src/server/services.ts";
import { nextAction, type Person, type Table } from "./action.ts";

const GAMES = 1_000;
const GAMES_OF_A_REGULAR = 10;
const HEROES = ["guide", "scholar", "thief", "guide"] as const;

export interface History {
  readonly short: Table;
  readonly long: Table;
}

type NewGame = (entries: number, host?: Account) => Promise<Table>;

/** Games with nothing written yet. The last ten have one GM. */
export function seedCommunity(file: string): Promise<Table[]> {
  return seeding(file, "Vecina", async (newGame, register) => {
    const regular = await register();
    const tables: Table[] = [];
    for (let left = GAMES; left > 0; left--)
      tables.push(await newGame(0, left > GAMES_OF_A_REGULAR ? undefined : regular));
    return tables;
  });
}

function seedHistory(file: string): Promise<History> {
  return seeding(file, "Veterana", async (newGame) => ({ short: await newGame(100), long: await newGame(20_000) }));
}

export function moveGames(from: string, to: string): void {
  const db = openSqlite(to);
  db.prepare("attach ? as other").run(from);
  const tables = db.prepare(`select name from other.sqlite_schema where ${OWN_TABLES}`);
  db.transaction(() => {
    db.pragma("defer_foreign_keys = ON");
    // Both files give out the same keys to their words, so those that move are filed afresh.
    for (const table of tables.pluck().all())
      if (table !== "entry_words") db.exec(`insert into main.${table} select * from other.${table}`);
    db.exec("update main.entries set unfiled = 1 where id in (select id from other.entries)");
  })();
  db.close();
}

/** Plays games into being through the server's own commands, in memory, and then saves them to a file. */
async function seeding<Seeded>(
  file: string,
  name: string,
  play: (newGame: NewGame, register: () => Promise<Account>) => Promise<Seeded>,
): Promise<Seeded> {
  const db = await openThrowawayDatabase();
  const services = createServices(db, Date.now, fairDie);
  const passwordHash = await hashPassword(newToken());
  let accounts = 0;
  const register = async (): Promise<Account> =>
    unrefused(await createAccount(db, { name: `${name} ${++accounts}`, passwordHash, owner: false }, Date.now()));

  const seeded = await play(async (entries, host) => {
    const { table, gm, players } = await gather(services, host ?? (await register()), register);
    for (let turn = 0; turn < entries / 2; turn++) {
      const { body } = nextAction(table, turn);
      await players.get(body.characterId)?.does("attempt-task", body);
      if (turn % 10 === 9) await clearToDos(gm);
    }
    return table;
  }, register);
  await sql`vacuum into ${file}`.execute(db);
  await db.destroy();
  return seeded;
}

async function gather(
  services: Services,
  host: Account,
  register: () => Promise<Account>,
): Promise<{ table: Table; gm: Actor; players: Map<string, Actor> }> {
  const signIn = async ({ account }: Actor, characterId: string | null): Promise<Person> => ({
    cookie: `tirada=${await startSession(services.db, account.id, Date.now())}`,
    characterId,
  });
  const gm = await hostGame(services, host, demo.game, 0);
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

/** Answers what the 1s, 19s and 20s have left open, as a real table does in time. */
async function clearToDos(gm: Actor): Promise<void> {
  for (const { id: decisionId, kind } of (await gm.view()).decisions) {
    if (kind === "effect") await gm.does("describe-effect", { decisionId, text: "Le cae bien" });
    if (kind === "free-intrusion") await gm.does("use-free-intrusion", { decisionId, intrusion: null });
  }
}

// As a worker, this file plays the long game while the main thread seeds the others.
parentPort?.postMessage(await seedHistory(workerData));
