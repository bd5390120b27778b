import { join } from "node:path";
import { sql } from "kysely";
import type { Account } from "../contract/api.ts";
import { plainNpc } from "../contract/plain-npc.ts";
import { demo } from "../locales/es/demo.ts";
import { createAccount } from "../server/accounts/accounts.ts";
import { hashPassword } from "../server/accounts/passwords.ts";
import { startSession } from "../server/accounts/sessions.ts";
import { openThrowawayDatabase } from "../server/db/open.ts";
import { type Actor, hostGame, joinGame, sure } from "../server/demo/actor.ts";
import { sheetOf } from "../server/demo/heroes.ts";
import { fairDie, newToken } from "../server/random.ts";
import { createServices, type Services } from "../server/services.ts";
import { nextAction, type Person, type Table } from "./action.ts";

const GAMES = 1_000;
const GAMES_OF_A_REGULAR = 10;
const HEROES = ["guide", "scholar", "thief", "guide"] as const;

export interface Community {
  readonly short: Table;
  readonly long: Table;
  /** Every game but those two, with nothing written yet. The last ten have one GM. */
  readonly others: readonly Table[];
}

/** Plays a site into being through the server's own commands, in memory, and leaves it in a data folder. */
export async function seed(dataDir: string): Promise<Community> {
  const db = await openThrowawayDatabase();
  const services = createServices(db, Date.now, fairDie);
  const passwordHash = await hashPassword(newToken());
  let accounts = 0;
  const register = async (): Promise<Account> =>
    sure(await createAccount(db, { name: `Cuenta ${++accounts}`, passwordHash, owner: accounts === 1 }, Date.now()));

  async function gameWith(entries: number, host: Account): Promise<Table> {
    const { table, gm, players } = await gather(services, host, register);
    for (let turn = 0; turn < entries / 2; turn++) {
      const { body } = nextAction(table, turn);
      await players.get(body.characterId)?.does("attempt-task", body);
      if (turn % 10 === 9) await clearToDos(gm);
    }
    return table;
  }

  const [short, long] = [await gameWith(100, await register()), await gameWith(20_000, await register())];
  const regular = await register();
  const others: Table[] = [];
  for (let left = GAMES - 2; left > 0; left--) {
    others.push(await gameWith(0, left > GAMES_OF_A_REGULAR ? await register() : regular));
  }
  await sql`vacuum into ${join(dataDir, "tirada.db")}`.execute(db);
  await db.destroy();
  return { short, long, others };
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
