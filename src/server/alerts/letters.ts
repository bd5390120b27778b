import { newId } from "../common/random.ts";
import type { Db } from "../db/tables.ts";
import type { AlertKey } from "./standing.ts";
import type { Message } from "./wording.ts";

/**
 * What goes to one address or one device's endpoint. Alerts are worded only as they leave, from those that still hold.
 * A `code` goes to an address that is not confirmed yet.
 */
export type Letter =
  | { readonly by: "mail" | "push"; readonly to: string; readonly about: readonly AlertKey[] }
  | { readonly by: "code"; readonly to: string; readonly message: Message };

/** Why a letter did not arrive. The reason is for the log, so it holds no address. */
export interface Failure {
  readonly reason: string;
  /** Sending the same again would fail alike. */
  readonly final: boolean;
  /** The other side asked not to be tried again before this time. */
  readonly retryAt?: number | undefined;
}

/** Into the outbox, where they outlast a restart or a mail server that is down. */
export async function post(tx: Db, accountId: string, letters: readonly Letter[], now: number): Promise<void> {
  const rows = letters.map((letter) => ({
    id: newId(),
    account_id: accountId,
    kind: letter.by,
    letter: JSON.stringify(letter),
    due_at: now,
    attempts: 0,
  }));
  if (rows.length > 0) await tx.insertInto("outbox").values(rows).execute();
}
