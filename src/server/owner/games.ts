import type { FastifyBaseLogger } from "fastify";
import type { Selectable, SelectQueryBuilder } from "kysely";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Created } from "../../contract/site/api.ts";
import type { SiteGame } from "../../contract/site/owner.ts";
import { disband } from "../../table/index.ts";
import { pacer } from "../common/pace.ts";
import type { Db, Tables } from "../db/tables.ts";
import { lockGame, transact } from "../db/transactions.ts";
import { type Services, worldOf } from "../http/services.ts";
import { revokeLinks } from "../store/links.ts";
import type { Scales } from "./scales.ts";

/** Those that are not on their way in or out. */
function standing(db: Db): SelectQueryBuilder<Tables, "games", Selectable<Tables["games"]>> {
  return db
    .selectFrom("games")
    .selectAll()
    .where("id", "not in", db.selectFrom("discarded_games").select("game_id"))
    .where("id", "not in", db.selectFrom("imports").select("game_id").where("status", "<>", "done"));
}

export async function listGames({ db, games }: Services, weigh: Scales): Promise<SiteGame[]> {
  const listed: SiteGame[] = [];
  const pace = pacer();
  for (const game of await standing(db).execute()) {
    const state = await games.stateOf(game.id).catch(() => null);
    const seats = await db
      .selectFrom("members")
      .leftJoin("accounts", "accounts.id", "members.account_id")
      .select(["members.id", "accounts.name", "joined_at"])
      .where("game_id", "=", game.id)
      .orderBy("joined_at")
      .orderBy("accounts.name")
      .execute();
    const gm = seats.find(({ id, name }) => name !== null && state?.members[id]?.role === "gm");
    const acted = await db
      .selectFrom("game_log")
      .select("at")
      .where("game_id", "=", game.id)
      .where("member_id", "is not", null)
      .orderBy("version", "desc")
      .limit(1)
      .executeTakeFirst();
    listed.push({
      id: game.id,
      name: state?.settings.name ?? null,
      gm: gm?.name ?? null,
      players: seats.flatMap((seat) => (seat === gm ? [] : (seat.name ?? []))),
      activeAt: acted?.at ?? seats.at(-1)?.joined_at ?? 0,
      ...(await weigh(game, pace)),
    });
    await pace();
  }
  return listed.sort((one, other) => other.bytes - one.bytes);
}

/** Nobody can reach it from here on. Its rows go a few at a time: see archive/discard.ts. */
export async function deleteGame(
  services: Services,
  gameId: string,
  log: FastifyBaseLogger,
): Promise<Created | Refusal> {
  const { db, games, streams } = services;
  const found = await transact(db, async (tx) => {
    await lockGame(tx, gameId);
    if (!(await standing(tx).where("id", "=", gameId).executeTakeFirst())) return false;
    await tx.insertInto("discarded_games").values({ game_id: gameId }).execute();
    await tx.updateTable("members").set({ account_id: null }).where("game_id", "=", gameId).execute();
    await tx.updateTable("games").set({ deadline: null }).where("id", "=", gameId).execute();
    await revokeLinks(tx, "invitation", gameId);
    return true;
  });
  if (!found) return { code: "not-found" };

  // This ends the streams of every process, and the requests under way. It comes second, since a game that cannot be
  // loaded must go too.
  await games
    .write(gameId, async (_, state) => ({
      answer: null,
      change: { cause: "disband", memberId: null, key: null, result: disband(state, worldOf(services)) },
    }))
    .catch((error: unknown) => log.warn({ err: error, gameId }, "a deleted game could not be loaded"));
  streams.dismiss(gameId);
  return { gameId };
}
