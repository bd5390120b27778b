import type { FastifyBaseLogger } from "fastify";
import { type RawBuilder, type Selectable, type SelectQueryBuilder, sql } from "kysely";
import { LruMap } from "toad-cache";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Created } from "../../contract/site/api.ts";
import type { SiteGame } from "../../contract/site/owner.ts";
import { disband } from "../../table/index.ts";
import { type Pace, pacer } from "../common/time.ts";
import type { Db, Tables } from "../db/tables.ts";
import { lockGame, transact } from "../db/transactions.ts";
import { type Services, worldOf } from "../http/services.ts";
import { BEFORE_ALL } from "../store/imported.ts";
import { revokeLinks } from "../store/links.ts";

/** The games that are neither being imported nor being deleted. */
function existingGames(db: Db): SelectQueryBuilder<Tables, "games", Selectable<Tables["games"]>> {
  return db
    .selectFrom("games")
    .selectAll()
    .where("id", "not in", db.selectFrom("discarded_games").select("game_id"))
    .where("id", "not in", db.selectFrom("imports").select("game_id").where("status", "<>", "done"));
}

export async function listGames({ db, games }: Services, weigh: Weigh): Promise<SiteGame[]> {
  const listed: SiteGame[] = [];
  const pace = pacer();
  for (const game of await existingGames(db).execute()) {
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
    if (!(await existingGames(tx).where("id", "=", gameId).executeTakeFirst())) return false;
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

const ROWS_AT_ONCE = 1_000;
const REMEMBERED = 20_000;

type Game = Selectable<Tables["games"]>;

type Weigh = (game: Game, pace: Pace) => Promise<Pick<SiteGame, "bytes" | "pictureBytes">>;

/** Weighs games. A story is weighed in stretches, and only again once it has changed. */
export function createWeigher(db: Db): Weigh {
  const stories = new LruMap<{ readonly version: number; readonly bytes: number }>(REMEMBERED);

  async function bytesIn(column: string, rows: RawBuilder<unknown>): Promise<number> {
    const query = sql<{ bytes: number | null }>`select sum(octet_length(${sql.ref(column)})) as bytes from ${rows}`;
    return Number((await query.execute(db)).rows[0]?.bytes);
  }

  async function weighStory({ id, version }: Game, pace: Pace): Promise<number> {
    const stretch = (column: string, after: number, last = after + ROWS_AT_ONCE): RawBuilder<unknown> =>
      sql`game_id = ${id} and ${sql.ref(column)} > ${after} and ${sql.ref(column)} <= ${last}`;
    let bytes = await bytesIn("state", sql`snapshots where game_id = ${id}`);
    for (const column of ["document", "words"]) bytes += await bytesIn(column, sql`page_parts where game_id = ${id}`);
    for (let after = 0; after < version; after += ROWS_AT_ONCE) {
      bytes += await bytesIn("events", sql`game_log where ${stretch("version", after)}`);
      await pace();
    }
    const entries = db.selectFrom("entries").select("position").where("game_id", "=", id).orderBy("position");
    for (let after = BEFORE_ALL; ; ) {
      const last = (await entries.where("position", ">", after).limit(ROWS_AT_ONCE).execute()).at(-1)?.position;
      if (last === undefined) return bytes;
      const these = stretch("position", after, last);
      after = last;
      bytes += await bytesIn("body", sql`entries where ${these}`);
      bytes += await bytesIn("words", sql`entry_words where entry_id in (select id from entries where ${these})`);
      bytes += await bytesIn("document", sql`post_versions where entry_id in (select id from entries where ${these})`);
      await pace();
    }
  }

  return async (game, pace) => {
    const { id, version } = game;
    const known = stories.get(id);
    const story = known?.version === version ? known.bytes : await weighStory(game, pace);
    stories.set(id, { version, bytes: story });
    const pictureBytes = await bytesIn("bytes", sql`pictures where game_id = ${id}`);
    const drafts = await bytesIn("body", sql`drafts where member_id in (select id from members where game_id = ${id})`);
    const notes = await bytesIn("text", sql`notes where game_id = ${id}`);
    return { bytes: story + pictureBytes + drafts + notes, pictureBytes };
  };
}
