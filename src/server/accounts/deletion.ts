import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import type { Account } from "../../contract/site/api.ts";
import { decide } from "../../table/index.ts";
import { type Services, worldOf } from "../http/services.ts";
import type { Change } from "../store/log.ts";
import { lockAccount, seatsOf } from "../store/seats.ts";
import { authenticate, isStillValid } from "./accounts.ts";

const WRONG_PASSWORD: Refusal = { code: "wrong-password", field: "password" };

/** Leaves every game and deletes the account, in one transaction. Its sessions, notes, settings and library cascade. */
export async function deleteAccount(services: Services, account: Account, password: string): Promise<Refusal | null> {
  const { db, games } = services;
  const proof = await authenticate(db, { name: account.name, password });
  if (!proof) return WRONG_PASSWORD;
  const owners = db.selectFrom("accounts").select("id").where("owner", "=", 1);
  if (account.owner && !(await owners.where("id", "<>", account.id).executeTakeFirst())) return { code: "only-owner" };

  for (;;) {
    const gameIds = (await seatsOf(db, account.id)).map(({ gameId }) => gameId);
    const outcome = await games.writeMany<{ deleted: boolean }>(gameIds, async (tx, states) => {
      const changes = new Map<string, Change>();
      const gone = await lockAccount(tx, account.id);
      if (gone) return gone;
      if (!(await isStillValid(tx, proof))) return WRONG_PASSWORD;

      for (const { gameId, memberId } of await seatsOf(tx, account.id)) {
        const state = states.get(gameId);
        // The account has joined another game meanwhile, so start again with that game locked too.
        if (!state) return { answer: { deleted: false }, changes: new Map() };
        const result = decide(
          state,
          { name: "leave-game", body: {} },
          { ...worldOf(services), memberId, record: null },
        );
        if (isRefusal(result)) return result;
        changes.set(gameId, { cause: "leave-game", memberId, key: null, result });
      }
      await tx.updateTable("members").set({ account_id: null }).where("account_id", "=", account.id).execute();
      await tx.deleteFrom("accounts").where("id", "=", account.id).execute();
      return { answer: { deleted: true }, changes };
    });
    if (isRefusal(outcome)) return outcome;
    if (outcome.deleted) return null;
  }
}
