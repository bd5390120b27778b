import type { Account, Done } from "../../contract/api.ts";
import { CreateGame } from "../../contract/api.ts";
import { COMMANDS, type Command, type CommandInput, type CommandName } from "../../contract/commands.ts";
import type { Refusal } from "../../contract/refusals.ts";
import type { DecisionKind, GameView } from "../../contract/views.ts";
import { momentOf } from "../../rules/index.ts";
import { viewGame } from "../../table/index.ts";
import { createAccount } from "../accounts/accounts.ts";
import { hashPassword } from "../accounts/passwords.ts";
import { createGame } from "../games/create.ts";
import { admitAccount, findSeat } from "../games/members.ts";
import { isRefusal } from "../http/answers.ts";
import { runCommand } from "../play/commands.ts";
import { newId, newToken } from "../random.ts";
import type { Services } from "../services.ts";
import type { Hero, Texts } from "./heroes.ts";

/** Someone at the sample table. `does` sends a real command, and gives what it made and the decision that it opened. */
interface Actor {
  readonly account: Account;
  does<Name extends CommandName>(name: Name, input: CommandInput<Name>): Promise<{ id: string; decisionId: string }>;
  view(): Promise<GameView>;
  /** The id of their open decision of that kind. */
  owes(kind: DecisionKind): Promise<string>;
}

const START = momentOf({ year: 1, day: 41, hour: 19, minute: 0 });

export type Cast = Readonly<Record<"gm" | Hero, Actor>>;

/** Makes the accounts and the game. Nobody knows their password: a seat is taken without one. */
export async function gatherCast(services: Services, texts: Texts): Promise<Cast> {
  const { db, clock, games } = services;
  const passwordHash = await hashPassword(newToken());
  const register = async (name: string, owner: boolean): Promise<Account> =>
    sure(await createAccount(db, { name, passwordHash, owner }, clock()));

  const gm = await register(texts.gm, true);
  const { gameId } = sure(
    await createGame(services, gm, newId(), CreateGame.parse({ settings: { name: texts.game }, clock: START })),
  );

  async function actor(account: Account): Promise<Actor> {
    const seat = sure(await findSeat(db, gameId, account.id));
    const view = (): Promise<GameView> => games.read(seat, async ({ state, viewer }) => viewGame(state, viewer));
    return {
      account,
      view,
      owes: async (kind) => sure((await view()).decisions.find((open) => open.mine && open.kind === kind) ?? null).id,
      async does(name, input) {
        const command = { name, body: COMMANDS[name].body.parse(input) } as Command;
        const { id, update } = sure<Done>(await runCommand(services, seat, newId(), command));
        return { id: id ?? "", decisionId: update.decisions?.put[0]?.id ?? "" };
      },
    };
  }

  async function player(hero: Hero): Promise<Actor> {
    const account = await register(texts.heroes[hero].player, false);
    await games.write(gameId, async (tx, state) => {
      const result = await admitAccount(tx, gameId, state, account, { memberId: null, character: null }, clock());
      return { answer: null, change: { cause: "join", memberId: result.id, key: null, result } };
    });
    return actor(account);
  }

  return {
    guide: await player("guide"),
    scholar: await player("scholar"),
    thief: await player("thief"),
    gm: await actor(gm),
  };
}

function sure<Value extends object>(result: Value | Refusal | null): Value {
  if (result === null || isRefusal(result)) throw new Error(`The sample game was refused: ${JSON.stringify(result)}`);
  return result;
}
