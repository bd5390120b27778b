import type { Db } from "../db/tables.ts";

/** A secret of the whole site, made when first needed. Processes that race to make it all get the winner's. */
export async function siteSecret(db: Db, name: string, make: () => string | Promise<string>): Promise<string> {
  const stored = await storedSecret(db, name);
  if (stored !== undefined) return stored;
  await db
    .insertInto("site_secrets")
    .values({ name, value: await make() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return siteSecret(db, name, make);
}

export async function storedSecret(db: Db, name: string): Promise<string | undefined> {
  return (await db.selectFrom("site_secrets").select("value").where("name", "=", name).executeTakeFirst())?.value;
}
