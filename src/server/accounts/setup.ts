import type { Refusal } from "../../contract/common/refusals.ts";
import type { Account } from "../../contract/site/api.ts";
import { isRefusal } from "../common/refusal.ts";
import { exclusively } from "../db/transactions.ts";
import type { Services } from "../http/services.ts";
import { findOpenLink, handOut, replaceLink, useLink } from "../store/links.ts";
import { type Credentials, createAccount, hasOwner } from "./accounts.ts";
import { hashPassword } from "./passwords.ts";

/** The link that creates the owner, or null once there is one. Earlier ones stop working. */
export function createSetupLink({ db, clock }: Services, origin: string): Promise<string | null> {
  return exclusively(db, async (tx) => {
    if (await hasOwner(tx)) return null;
    return handOut(tx, await replaceLink(tx, "setup", "", clock()), origin);
  });
}

export async function createOwner(
  { db, clock }: Services,
  { token, name, password }: Credentials & { readonly token: string },
): Promise<Account | Refusal> {
  const passwordHash = await hashPassword(password);
  return exclusively(db, async (tx): Promise<Account | Refusal> => {
    const link = await findOpenLink(tx, token, clock(), "setup");
    if (isRefusal(link)) return link;
    const owner = await createAccount(tx, { name, passwordHash, owner: true }, clock());
    if (!owner) return { code: "name-taken", field: "name" };
    await useLink(tx, link, owner.id);
    return owner;
  });
}
