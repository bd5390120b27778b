import type { Db } from "../db/tables.ts";
import { newId } from "../random.ts";
import type { Message } from "./wording.ts";

/** One message to one address or one device's endpoint. A `code` goes to an address that is not confirmed yet. */
export interface Letter {
  readonly by: "mail" | "code" | "push";
  readonly to: string;
  readonly message: Message;
}

/** Into the outbox, where they outlast a restart or a mail server that is down. */
export async function post(tx: Db, accountId: string, letters: readonly Letter[], now: number): Promise<void> {
  const rows = letters.map((letter) => ({
    id: newId(),
    account_id: accountId,
    letter: JSON.stringify(letter),
    due_at: now,
    attempts: 0,
  }));
  if (rows.length > 0) await tx.insertInto("outbox").values(rows).execute();
}
