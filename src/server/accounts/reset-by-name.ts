import type { ResetLink } from "../../contract/api.ts";
import { hasDatabase, openDatabase } from "../db/open.ts";
import { findAccountNamed } from "./accounts.ts";
import { createResetLink } from "./recovery.ts";

interface Options {
  readonly dataDir: string;
  /** The site's address. */
  readonly url: string;
  readonly name: string;
}

/** For whoever can read the data folder, such as an owner who is locked out. The server may be running. */
export async function makeResetLink({
  dataDir,
  url,
  name,
}: Options): Promise<ResetLink | { code: "no-database" | "no-account" }> {
  if (!hasDatabase(dataDir)) return { code: "no-database" };
  const db = await openDatabase(dataDir);
  try {
    const account = await findAccountNamed(db, name);
    return account ? await createResetLink(db, account.id, new URL(url).origin, Date.now()) : { code: "no-account" };
  } finally {
    await db.destroy();
  }
}
