import { type RawBuilder, type Selectable, sql } from "kysely";
import { LruMap } from "toad-cache";
import type { SiteGame } from "../../contract/site/owner.ts";
import type { Pace } from "../common/pace.ts";
import type { Db, Tables } from "../db/tables.ts";

const ROWS_AT_ONCE = 1_000;
const REMEMBERED = 20_000;

type Game = Selectable<Tables["games"]>;

export type Scales = (game: Game, pace: Pace) => Promise<Pick<SiteGame, "bytes" | "pictureBytes">>;

/** Weighs games. A story is weighed in stretches, and only again once it has changed. */
export function createScales(db: Db): Scales {
  const stories = new LruMap<{ readonly version: number; readonly bytes: number }>(REMEMBERED);

  async function bytesIn(column: string, rows: RawBuilder<unknown>): Promise<number> {
    const query = sql<{ bytes: number | null }>`select sum(octet_length(${sql.ref(column)})) as bytes from ${rows}`;
    return Number((await query.execute(db)).rows[0]?.bytes);
  }

  async function weighStory({ id, version, last_position }: Game, pace: Pace): Promise<number> {
    const stretch = (column: string, after: number): RawBuilder<unknown> =>
      sql`game_id = ${id} and ${sql.ref(column)} > ${after} and ${sql.ref(column)} <= ${after + ROWS_AT_ONCE}`;
    let bytes = await bytesIn("state", sql`snapshots where game_id = ${id}`);
    for (let after = 0; after < version; after += ROWS_AT_ONCE) {
      bytes += await bytesIn("events", sql`game_log where ${stretch("version", after)}`);
      await pace();
    }
    for (let after = 0; after < last_position; after += ROWS_AT_ONCE) {
      const these = stretch("position", after);
      bytes += await bytesIn("body", sql`entries where ${these}`);
      bytes += await bytesIn("words", sql`entry_words where ${these}`);
      bytes += await bytesIn("document", sql`post_versions where entry_id in (select id from entries where ${these})`);
      await pace();
    }
    return bytes;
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
