import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import type { Invitation, Invite, Invited } from "../../contract/site/api.ts";
import { type Claim, checkClaim } from "../../table/index.ts";
import type { Db } from "../db/tables.ts";
import { lockGame, transact } from "../db/transactions.ts";
import type { Services } from "../http/services.ts";
import { createLink, issueUrl, type Link, statusOf } from "../store/links.ts";
import { keyedRequest, recall, remember } from "../store/requests.ts";
import type { Seat } from "../store/seats.ts";

type Row = Link & { readonly user_name: string | null; readonly claim: string | null };

/** No token is kept, so a repeat gets another URL for the same invitation; between them they admit one person. */
export function invite(
  { games, clock }: Services,
  seat: Seat,
  { key, origin, label, ...claim }: Invite & { readonly key: string; readonly origin: string },
): Promise<Invited | Refusal> {
  const { gameId, accountId } = seat;
  const request = keyedRequest(accountId, key, ["invite", gameId, label, claim]);
  return games.writeAside<Invited | Refusal>(seat, async ({ db: tx, state, viewer }) => {
    // The chair may have changed hands since the request was let in.
    if (!viewer.gm) return { code: "forbidden" };
    const now = clock();
    const first = (await recall<{ id: string }>(tx, request)) ?? checkClaim(state, claim);
    if (first && isRefusal(first)) return first;
    const { id } = first ?? (await createLink(tx, "invitation", gameId, label, now));
    if (!first) {
      await tx
        .insertInto("link_claims")
        .values({ link_id: id, claim: JSON.stringify(claim) })
        .execute();
      await remember(tx, request, { id }, now);
    }
    const [row] = await rowsOf(tx, gameId, id);
    if (!row) return { code: "not-found" };
    return { invitation: toInvitation(row, now), url: await issueUrl(tx, row, origin) };
  });
}

export async function listInvitations({ db, clock }: Services, gameId: string): Promise<Invitation[]> {
  return (await rowsOf(db, gameId)).map((row) => toInvitation(row, clock()));
}

export function revokeInvitation({ db, clock }: Services, gameId: string, id: string): Promise<Invitation | Refusal> {
  return transact(db, async (tx): Promise<Invitation | Refusal> => {
    await lockGame(tx, gameId);
    const [row] = await rowsOf(tx, gameId, id);
    if (!row) return { code: "not-found" };
    // The GM must not be left thinking that she kept someone out.
    if (row.used_by !== null) return { code: "link-used" };
    await tx.updateTable("links").set({ revoked: 1 }).where("id", "=", id).execute();
    return toInvitation({ ...row, revoked: 1 }, clock());
  });
}

/** A game's invitations, newest first, or the one with this id. */
function rowsOf(db: Db, gameId: string, id?: string): Promise<Row[]> {
  const all = db
    .selectFrom("links")
    .leftJoin("accounts", "accounts.id", "links.used_by")
    .leftJoin("link_claims", "link_claims.link_id", "links.id")
    .selectAll("links")
    .select(["accounts.name as user_name", "claim"])
    .where("kind", "=", "invitation")
    .where("subject_id", "=", gameId)
    .orderBy("links.created_at", "desc")
    .orderBy("label");
  return (id === undefined ? all : all.where("links.id", "=", id)).execute();
}

function toInvitation(row: Row, now: number): Invitation {
  const { id, label, created_at: createdAt, expires_at: expiresAt, user_name: usedBy } = row;
  const reader = row.claim !== null && (JSON.parse(row.claim) as Claim).reader;
  return { id, label, createdAt, expiresAt, status: statusOf(row, now), usedBy, ...(reader && { reader }) };
}

export async function claimOf(db: Db, linkId: string): Promise<Claim> {
  const row = await db.selectFrom("link_claims").select("claim").where("link_id", "=", linkId).executeTakeFirst();
  return row ? (JSON.parse(row.claim) as Claim) : { memberId: null, character: null };
}
