import type { Account } from "../../contract/api.ts";
import { admit, type GameState } from "../../table/index.ts";
import type { Db } from "../db/tables.ts";
import { newId } from "../random.ts";
import type { Change } from "./log.ts";

/** An account's place in one game. The table, and so the other players, know only the member's id. */
export interface Seat {
  readonly gameId: string;
  readonly accountId: string;
  readonly memberId: string;
}

const SEAT = ["game_id as gameId", "account_id as accountId", "id as memberId"] as const;

export async function findSeat(db: Db, gameId: string, accountId: string): Promise<Seat | null> {
  const seats = db.selectFrom("members").select(SEAT).where("game_id", "=", gameId).where("account_id", "=", accountId);
  return (await seats.executeTakeFirst()) ?? null;
}

/** The latest joined first. An order by activity would tell of what the account may not read. */
export function seatsOf(db: Db, accountId: string): Promise<Seat[]> {
  const seats = db.selectFrom("members").select(SEAT).where("account_id", "=", accountId);
  return seats.orderBy("joined_at", "desc").orderBy("game_id").execute();
}

export async function addSeat(tx: Db, { gameId, accountId, memberId }: Seat, now: number): Promise<void> {
  await tx
    .insertInto("members")
    .values({ id: memberId, game_id: gameId, account_id: accountId, joined_at: now })
    .execute();
}

/** Seats an account as a player, and returns the change to append in the same transaction. */
export async function admitAccount(
  tx: Db,
  gameId: string,
  state: GameState,
  account: Account,
  now: number,
): Promise<Change> {
  const memberId = newId();
  await addSeat(tx, { gameId, accountId: account.id, memberId }, now);
  return { cause: "join", memberId, key: null, result: admit(state, { id: memberId, name: account.name }) };
}
