import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import { COMMANDS, type Command, type CommandInput, type CommandName } from "../../contract/game/commands.ts";
import type { DecisionKind, GameView } from "../../contract/game/views.ts";
import { type Account, CreateGame, type Done } from "../../contract/site/api.ts";
import { momentOf } from "../../rules/index.ts";
import { viewGame } from "../../table/index.ts";
import { createAccount, hashPassword } from "../accounts/accounts.ts";
import { newId, newToken } from "../common/random.ts";
import { createGame } from "../home/games.ts";
import type { Services } from "../http/services.ts";
import { runCommand } from "../play/commands.ts";
import { admitAccount, findSeat } from "../store/seats.ts";
import type { Hero, Texts } from "./heroes.ts";

/** Someone at a made-up table. `does` sends a real command, and gives what it made and the decision that it opened. */
export interface Actor {
  readonly account: Account;
  readonly gameId: string;
  does<Name extends CommandName>(name: Name, input: CommandInput<Name>): Promise<{ id: string; decisionId: string }>;
  view(): Promise<GameView>;
  /** The id of their open decision of that kind. */
  owes(kind: DecisionKind): Promise<string>;
}

export async function hostGame(services: Services, account: Account, name: string, clock: number): Promise<Actor> {
  const game = CreateGame.parse({ settings: { name }, clock });
  return actor(services, account, unrefused(await createGame(services, account, newId(), game)).gameId);
}

export async function joinGame(services: Services, account: Account, gameId: string): Promise<Actor> {
  await services.games.write(gameId, async (tx, state) => {
    const change = await admitAccount(tx, state, account, { memberId: null, character: null }, services.clock());
    return { answer: null, change };
  });
  return actor(services, account, gameId);
}

async function actor(services: Services, account: Account, gameId: string): Promise<Actor> {
  const seat = unrefused(await findSeat(services.db, gameId, account.id));
  const view = (): Promise<GameView> => services.games.read(seat, async ({ state, viewer }) => viewGame(state, viewer));
  return {
    account,
    gameId,
    view,
    owes: async (kind) =>
      unrefused((await view()).decisions.find((open) => open.mine && open.kind === kind) ?? null).id,
    async does(name, input) {
      const command = { name, body: COMMANDS[name].body.parse(input) } as Command;
      const { id, update } = unrefused<Done>(await runCommand(services, seat, newId(), command));
      return { id: id ?? "", decisionId: update.decisions?.put[0]?.id ?? "" };
    },
  };
}

export function unrefused<Value extends object>(result: Value | Refusal | null): Value {
  if (result === null || isRefusal(result)) throw new Error(`The sample game was refused: ${JSON.stringify(result)}`);
  return result;
}

const START = momentOf({ year: 1, day: 41, hour: 19, minute: 0 });

export type Cast = Readonly<Record<"gm" | Hero, Actor>>;

/** Makes the accounts and the game. Nobody knows their password: a seat is taken without one. */
export async function gatherCast(services: Services, texts: Texts): Promise<Cast> {
  const passwordHash = await hashPassword(newToken());
  const register = async (name: string, owner: boolean): Promise<Account> =>
    unrefused(await createAccount(services.db, { name, passwordHash, owner }, services.clock()));

  const gm = await hostGame(services, await register(texts.gm, true), texts.game, START);
  const player = async (hero: Hero): Promise<Actor> =>
    joinGame(services, await register(texts.heroes[hero].player, false), gm.gameId);
  return { gm, guide: await player("guide"), scholar: await player("scholar"), thief: await player("thief") };
}
