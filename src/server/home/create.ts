import type { Refusal } from "../../contract/common/refusals.ts";
import type { Settings } from "../../contract/members/settings.ts";
import type { Account, Created } from "../../contract/site/api.ts";
import { newGame } from "../../table/index.ts";
import { newId } from "../common/random.ts";
import { keyedRequest, recall, remember } from "../db/once.ts";
import { transact } from "../db/transactions.ts";
import type { Services } from "../http/services.ts";
import { startLog } from "../store/log.ts";
import { addSeat, checkRoomForGame, holdAccount } from "../store/seats.ts";

export function createGame(
  { db, clock }: Services,
  account: Account,
  key: string,
  { settings, clock: start }: { readonly settings: Settings; readonly clock: number },
): Promise<Created | Refusal> {
  const request = keyedRequest(account.id, key, ["create-game", settings, start]);
  return transact(db, async (tx) => {
    const first = await recall<Created>(tx, request);
    if (first) return first;
    const refusal = (await holdAccount(tx, account.id)) ?? (await checkRoomForGame(tx, account.id));
    if (refusal) return refusal;

    const gameId = newId();
    const gm = { id: newId(), name: account.name };
    await startLog(tx, gameId, newGame({ id: gameId, logId: newId(), settings, clock: start, gm }));
    await addSeat(tx, { gameId, accountId: account.id, memberId: gm.id }, clock());
    await remember(tx, request, { gameId }, clock());
    return { gameId };
  });
}
