import { hash, verify } from "@node-rs/argon2";
import type { Selectable } from "kysely";
import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import type { Account, Accounts } from "../../contract/site/api.ts";
import { fold } from "../../referee/text/fold.ts";
import { newId } from "../common/random.ts";
import type { Db, Tables } from "../db/tables.ts";
import { exclusively } from "../db/transactions.ts";
import type { Services } from "../http/services.ts";
import { findOpenLink, issueUrl, replaceLink, useLink } from "../store/links.ts";

export interface Credentials {
  readonly name: string;
  readonly password: string;
}

interface NewAccount {
  readonly name: string;
  readonly passwordHash: string;
  readonly owner: boolean;
}

export function toAccount({ id, name, owner }: Pick<Tables["accounts"], "id" | "name" | "owner">): Account {
  return { id, name, owner: owner === 1 };
}

/** Null if the name is taken. */
export async function createAccount(db: Db, account: NewAccount, now: number): Promise<Account | null> {
  const row = await db
    .insertInto("accounts")
    .values({
      id: newId(),
      name: account.name,
      folded_name: fold(account.name),
      password_hash: account.passwordHash,
      owner: account.owner ? 1 : 0,
      created_at: now,
    })
    .onConflict((conflict) => conflict.column("folded_name").doNothing())
    .returningAll()
    .executeTakeFirst();
  return row ? toAccount(row) : null;
}

export async function findAccount(db: Db, id: string): Promise<Account | null> {
  const row = await db.selectFrom("accounts").selectAll().where("id", "=", id).executeTakeFirst();
  return row ? toAccount(row) : null;
}

export async function findAccountNamed(db: Db, name: string): Promise<Account | null> {
  const row = await rowNamed(db, name);
  return row ? toAccount(row) : null;
}

export async function listAccounts(db: Db): Promise<Accounts> {
  const rows = await db.selectFrom("accounts").selectAll().orderBy("folded_name").execute();
  return { accounts: rows.map((row) => ({ ...toAccount(row), suspended: row.suspended === 1 })) };
}

export async function isSuspended(db: Db, id: string): Promise<boolean> {
  const row = await db.selectFrom("accounts").select("suspended").where("id", "=", id).executeTakeFirst();
  return row?.suspended === 1;
}

export async function hasOwner(db: Db): Promise<boolean> {
  return (await db.selectFrom("accounts").select("id").where("owner", "=", 1).executeTakeFirst()) !== undefined;
}

/** The account whose password was checked, and the hash that it matched. */
export interface PasswordProof {
  readonly id: string;
  readonly passwordHash: string;
}

export async function authenticate(db: Db, { name, password }: Credentials): Promise<PasswordProof | null> {
  const row = await rowNamed(db, name);
  if (!(await checkPassword(row?.password_hash, password)) || !row) return null;
  const proof = { id: row.id, passwordHash: row.password_hash };
  return (await isStillValid(db, proof)) ? proof : null;
}

/** Checking a password is slow, so it may have been changed meanwhile. The old one must then not sign anyone in. */
export async function isStillValid(db: Db, { id, passwordHash }: PasswordProof): Promise<boolean> {
  const row = await db.selectFrom("accounts").select("password_hash").where("id", "=", id).executeTakeFirst();
  return row?.password_hash === passwordHash;
}

function rowNamed(db: Db, name: string): Promise<Selectable<Tables["accounts"]> | undefined> {
  return db.selectFrom("accounts").selectAll().where("folded_name", "=", fold(name)).executeTakeFirst();
}

// Keyboards differ in how they encode a letter such as ñ, so a password is normalised first.

/** Argon2id with 19 MiB and 2 passes, the library's defaults. It is slow: never call it inside a transaction. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize("NFKC"));
}

/** For an unknown name it hashes all the same, so that the time taken does not tell which names exist. */
async function checkPassword(stored: string | undefined, password: string): Promise<boolean> {
  if (stored !== undefined) return verify(stored, password.normalize("NFKC"));
  await hashPassword(password);
  return false;
}

/** The link that creates the owner, or null once there is one. Earlier ones stop working. */
export function createSetupLink({ db, clock }: Services, origin: string): Promise<string | null> {
  return exclusively(db, async (tx) => {
    if (await hasOwner(tx)) return null;
    return issueUrl(tx, await replaceLink(tx, "setup", "", clock()), origin);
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
