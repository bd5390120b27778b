import type { Account } from "../../contract/api.ts";
import type { Refusal } from "../../contract/refusals.ts";
import { checkLeaving } from "../../table/index.ts";
import { seatsOf } from "../games/members.ts";
import { isRefusal } from "../http/answers.ts";
import { runCommand } from "../play/commands.ts";
import { newId } from "../random.ts";
import type { Services } from "../services.ts";
import { authenticate } from "./accounts.ts";

/** Leaves no game unless it can leave them all. Whatever else is the account's goes with its row, by cascade. */
export async function deleteAccount(services: Services, account: Account, password: string): Promise<Refusal | null> {
  const { db, games } = services;
  if (!(await authenticate(db, { name: account.name, password }))) return { code: "wrong-password", field: "password" };
  const owners = db.selectFrom("accounts").select("id").where("owner", "=", 1);
  if (account.owner && !(await owners.where("id", "<>", account.id).executeTakeFirst())) return { code: "only-owner" };

  const seats = await seatsOf(db, account.id);
  for (const seat of seats) {
    const refusal = await games.read(seat, async ({ state, viewer }) => checkLeaving(state, viewer.member));
    if (refusal) return refusal;
  }
  for (const seat of seats) {
    const left = await runCommand(services, seat, newId(), { name: "leave-game", body: {} });
    if (isRefusal(left)) return left;
  }
  await db.deleteFrom("accounts").where("id", "=", account.id).execute();
  return null;
}
