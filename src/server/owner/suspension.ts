import type { Refusal } from "../../contract/common/refusals.ts";
import { findAccount } from "../accounts/accounts.ts";
import { endSessionsOf } from "../accounts/sessions.ts";
import { exclusively } from "../db/transactions.ts";
import type { Services } from "../http/services.ts";
import { revokeLinks } from "../store/links.ts";
import { seatsOf } from "../store/seats.ts";

/** A suspended account keeps its seats and all that it wrote, but is signed out, is sent nothing and brings nobody in. */
export async function setSuspended(services: Services, accountId: string, suspended: boolean): Promise<Refusal | null> {
  const { db, streams } = services;
  const account = await findAccount(db, accountId);
  if (!account) return { code: "not-found" };
  if (account.owner) return { code: "forbidden" };
  const gameIds = suspended ? await gamesRunBy(services, accountId) : [];

  const ended = await exclusively(db, async (tx) => {
    await tx
      .updateTable("accounts")
      .set({ suspended: suspended ? 1 : 0 })
      .where("id", "=", accountId)
      .execute();
    if (!suspended) return [];
    for (const gameId of gameIds) await revokeLinks(tx, "invitation", gameId);
    await tx.deleteFrom("outbox").where("account_id", "=", accountId).execute();
    return endSessionsOf(tx, accountId, null);
  });
  streams.endSessions(ended);
  return null;
}

async function gamesRunBy({ db, games }: Services, accountId: string): Promise<string[]> {
  const gameIds: string[] = [];
  for (const { gameId, memberId } of await seatsOf(db, accountId)) {
    // Nobody can join one that cannot be loaded.
    const state = await games.stateOf(gameId).catch(() => null);
    if (state?.members[memberId]?.role === "gm") gameIds.push(gameId);
  }
  return gameIds;
}
