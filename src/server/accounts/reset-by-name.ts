import type { ResetLink } from "../../contract/site/api.ts";
import { hasDatabase, openStorage, type Storage } from "../db/open.ts";
import { findAccountNamed } from "./accounts.ts";
import { createResetLink } from "./recovery.ts";

interface Options extends Storage {
  /** The site's address. */
  readonly url: string;
  readonly name: string;
}

/** For whoever can reach the database, such as an owner who is locked out. The server may be running. */
export async function makeResetLink({
  url,
  name,
  ...storage
}: Options): Promise<ResetLink | { code: "no-database" | "no-account" }> {
  if (storage.databaseUrl === undefined && !hasDatabase(storage.dataDir)) return { code: "no-database" };
  const db = await openStorage(storage);
  try {
    const account = await findAccountNamed(db, name);
    return account ? await createResetLink(db, account.id, new URL(url).origin, Date.now()) : { code: "no-account" };
  } finally {
    await db.destroy();
  }
}
