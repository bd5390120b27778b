import type { Claim } from "../../table/index.ts";
import type { Db } from "../db/tables.ts";

export async function saveClaim(tx: Db, linkId: string, claim: Claim): Promise<void> {
  await tx
    .insertInto("link_claims")
    .values({ link_id: linkId, claim: JSON.stringify(claim) })
    .execute();
}

export async function claimOf(db: Db, linkId: string): Promise<Claim> {
  const row = await db.selectFrom("link_claims").select("claim").where("link_id", "=", linkId).executeTakeFirst();
  return row ? (JSON.parse(row.claim) as Claim) : { memberId: null, character: null };
}
