import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Account } from "../../contract/site/api.ts";
import {
  admit,
  type Claim,
  type GameState,
  type TableEvent,
  type Viewer,
  viewerOf,
  welcome,
} from "../../table/index.ts";
import { newId } from "../common/random.ts";
import { prepared } from "../db/prepared.ts";
import type { Db } from "../db/tables.ts";
import { lockName } from "../db/transactions.ts";
import { revokeLinks } from "./links.ts";
import type { Change } from "./log.ts";

/** An account's place in one game. The table, and so the other players, know only the member's id. */
export interface Seat {
  readonly gameId: string;
  readonly accountId: string;
  readonly memberId: string;
}

const SEAT = ["game_id as gameId", "account_id as accountId", "id as memberId"] as const;

const seatsAt = prepared((db, { gameId, accountId }: { gameId: string; accountId: string }) =>
  db
    .selectFrom("members")
    .select(SEAT)
    .where("game_id", "=", gameId)
    .where("account_id", "=", accountId)
    .$narrowType<Seat>(),
);

export async function findSeat(db: Db, gameId: string, accountId: string): Promise<Seat | null> {
  return (await seatsAt(db, { gameId, accountId }))[0] ?? null;
}

/** The latest joined first. An order by activity would tell of what the account may not read. */
export function seatsOf(db: Db, accountId: string): Promise<Seat[]> {
  const seats = db.selectFrom("members").select(SEAT).where("account_id", "=", accountId);
  return seats.orderBy("joined_at", "desc").orderBy("game_id").$narrowType<Seat>().execute();
}

/**
 * Until the transaction ends, nothing else can give the account a seat or delete it. Refuses if it has been deleted or
 * suspended since its request came in. Lock any game first.
 */
export async function lockAccount(tx: Db, accountId: string): Promise<Refusal | null> {
  await lockName(tx, `games of ${accountId}`);
  const row = await tx.selectFrom("accounts").select("suspended").where("id", "=", accountId).executeTakeFirst();
  return row?.suspended === 0 ? null : { code: "signed-out" };
}

/** The limit on an account's games. It applies to starting or importing one, never to accepting an invitation. */
export async function checkRoomForGame(db: Db, accountId: string): Promise<Refusal | null> {
  const full = (await seatsOf(db, accountId)).length >= LIMITS.games;
  return full ? { code: "too-many-games", params: { limit: LIMITS.games } } : null;
}

export async function addSeat(tx: Db, { gameId, accountId, memberId }: Seat, now: number): Promise<void> {
  await tx
    .insertInto("members")
    .values({ id: memberId, game_id: gameId, account_id: accountId, joined_at: now })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ account_id: accountId, joined_at: now }))
    .execute();
}

/** Seats an account as a player or a reader, and returns what to append in the same transaction. */
export async function admitAccount(
  tx: Db,
  state: GameState,
  account: Account,
  claim: Claim,
  now: number,
): Promise<Change> {
  const memberId = claim.memberId ?? newId();
  await addSeat(tx, { gameId: state.id, accountId: account.id, memberId }, now);
  const result = welcome(admit(state, { id: memberId, name: account.name }, claim), now);
  return { cause: "join", memberId: result.id, key: null, result };
}

/** Detaches departed members from their accounts and deletes what was theirs alone. If the GM left, invitations are revoked. */
export async function vacateSeats(tx: Db, gameId: string, events: readonly TableEvent[]): Promise<void> {
  for (const event of events) {
    if (event.type !== "member-saved" || !event.member.gone) continue;
    const { id, role } = event.member;
    await tx.updateTable("members").set({ account_id: null, nudged_at: null }).where("id", "=", id).execute();
    await tx.deleteFrom("alerts").where("member_id", "=", id).where("kind", "=", "nudge").execute();
    await tx.deleteFrom("drafts").where("member_id", "=", id).execute();
    await tx.deleteFrom("visits").where("member_id", "=", id).execute();
    await tx.deleteFrom("follows").where("member_id", "=", id).execute();
    if (role === "gm") await revokeLinks(tx, "invitation", gameId);
  }
}

/** A game as it stands, and who is looking. */
export interface Look {
  readonly db: Db;
  readonly gameId: string;
  readonly state: GameState;
  readonly viewer: Viewer;
}

export function lookAt(db: Db, state: GameState, { gameId, memberId }: Seat): Look {
  const viewer = viewerOf(state, memberId);
  // A request that was under way when its member was removed gets the same 404 as their next one will.
  if (viewer.member.gone) throw Object.assign(new Error("The member is gone"), { statusCode: 404 });
  return { db, gameId, state, viewer };
}
