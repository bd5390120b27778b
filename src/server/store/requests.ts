import type { Refusal } from "../../contract/common/refusals.ts";
import { digest } from "../common/random.ts";
import { inserter, prepared } from "../db/prepared.ts";
import type { Db } from "../db/tables.ts";
import { lockName } from "../db/transactions.ts";

/** A request that must act once, however often it arrives. */
interface KeyedRequest {
  readonly accountId: string;
  readonly key: string;
  /** Of all that it asks for, so that one key cannot stand for two requests. */
  readonly fingerprint: string;
}

export function keyedRequest(accountId: string, key: string, asked: unknown): KeyedRequest {
  return { accountId, key, fingerprint: digest(JSON.stringify(asked)) };
}

const findRequest = prepared((tx, { accountId, key }: { accountId: string; key: string }) =>
  tx
    .selectFrom("requests")
    .select(["fingerprint", "outcome"])
    .where("account_id", "=", accountId)
    .where("key", "=", key),
);
const insertRequest = inserter("requests");

/** What the request did the first time, or null if this is the first. Call it in the transaction that acts. */
export async function recall<Outcome>(tx: Db, request: KeyedRequest): Promise<Outcome | Refusal | null> {
  const { accountId, key } = request;
  // In one round trip. The database takes them in this order.
  const [, [row]] = await Promise.all([lockName(tx, `${accountId} ${key}`), findRequest(tx, { accountId, key })]);
  if (!row) return null;
  return row.fingerprint === request.fingerprint ? (JSON.parse(row.outcome) as Outcome) : { code: "key-reused" };
}

/** The outcome holds ids alone, never a token or a post's text. */
export async function remember(tx: Db, request: KeyedRequest, outcome: object, now: number): Promise<void> {
  const { accountId, key, fingerprint } = request;
  await insertRequest(tx, {
    account_id: accountId,
    key,
    fingerprint,
    outcome: JSON.stringify(outcome),
    created_at: now,
  });
}
