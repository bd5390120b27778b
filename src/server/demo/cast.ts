import type { Account } from "../../contract/site/api.ts";
import { momentOf } from "../../rules/index.ts";
import { createAccount } from "../accounts/accounts.ts";
import { hashPassword } from "../accounts/passwords.ts";
import { newToken } from "../common/random.ts";
import type { Services } from "../http/services.ts";
import { type Actor, hostGame, joinGame, sure } from "./actor.ts";
import type { Hero, Texts } from "./heroes.ts";

const START = momentOf({ year: 1, day: 41, hour: 19, minute: 0 });

export type Cast = Readonly<Record<"gm" | Hero, Actor>>;

/** Makes the accounts and the game. Nobody knows their password: a seat is taken without one. */
export async function gatherCast(services: Services, texts: Texts): Promise<Cast> {
  const passwordHash = await hashPassword(newToken());
  const register = async (name: string, owner: boolean): Promise<Account> =>
    sure(await createAccount(services.db, { name, passwordHash, owner }, services.clock()));

  const gm = await hostGame(services, await register(texts.gm, true), texts.game, START);
  const player = async (hero: Hero): Promise<Actor> =>
    joinGame(services, await register(texts.heroes[hero].player, false), gm.gameId);
  return { gm, guide: await player("guide"), scholar: await player("scholar"), thief: await player("thief") };
}
