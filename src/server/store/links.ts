import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import type { Invitation } from "../../contract/site/api.ts";
import { digest, newId, newToken } from "../common/random.ts";
import { DAY } from "../common/time.ts";
import type { Db, Tables } from "../db/tables.ts";

/** A single-use link. */
export type Link = Tables["links"];
type Kind = Link["kind"];

const KINDS: Readonly<Record<Kind, { readonly path: string; readonly life: number }>> = {
  setup: { path: "/setup", life: 7 * DAY },
  reset: { path: "/reset", life: 2 * DAY },
  invitation: { path: "/join", life: 14 * DAY },
};

export async function createLink(tx: Db, kind: Kind, subjectId: string, label: string, now: number): Promise<Link> {
  const link = { id: newId(), kind, subject_id: subjectId, label, created_at: now, expires_at: now + KINDS[kind].life };
  return tx
    .insertInto("links")
    .values({ ...link, used_by: null, revoked: 0 })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Creates the only working link of its kind and subject. */
export async function replaceLink(tx: Db, kind: Kind, subjectId: string, now: number): Promise<Link> {
  await revokeLinks(tx, kind, subjectId);
  return createLink(tx, kind, subjectId, "", now);
}

/** Returns a URL for the link, with a new token in its fragment. */
export async function issueUrl(tx: Db, link: Link, origin: string): Promise<string> {
  const token = newToken();
  await tx
    .insertInto("link_tokens")
    .values({ token_hash: digest(token), link_id: link.id })
    .execute();
  return `${origin}${KINDS[link.kind].path}#${token}`;
}

export function statusOf(link: Link, now: number): Invitation["status"] {
  if (link.used_by !== null) return "used";
  if (link.revoked === 1) return "revoked";
  return link.expires_at <= now ? "expired" : "open";
}

export async function findLink(db: Db, token: string, kind?: Kind): Promise<Link | Refusal> {
  const link = await db
    .selectFrom("link_tokens")
    .innerJoin("links", "links.id", "link_tokens.link_id")
    .selectAll("links")
    .where("token_hash", "=", digest(token))
    .executeTakeFirst();
  return link && link.kind === (kind ?? link.kind) ? link : { code: "link-unknown" };
}

export async function findOpenLink(db: Db, token: string, now: number, kind?: Kind): Promise<Link | Refusal> {
  const link = await findLink(db, token, kind);
  if (isRefusal(link)) return link;
  const status = statusOf(link, now);
  return status === "open" ? link : { code: `link-${status}` };
}

/** Call it in the transaction that found the link open: it throws, undoing all, if another got there first. */
export async function useLink(tx: Db, link: Link, accountId: string): Promise<void> {
  await tx
    .updateTable("links")
    .set({ used_by: accountId })
    .where("id", "=", link.id)
    .where("used_by", "is", null)
    .where("revoked", "=", 0)
    .returning("id")
    .executeTakeFirstOrThrow();
}

export async function revokeLinks(tx: Db, kind: Kind, subjectId: string, also: { label?: string } = {}): Promise<void> {
  const links = tx.updateTable("links").where("kind", "=", kind).where("subject_id", "=", subjectId);
  await links.set({ revoked: 1, ...also }).execute();
}
