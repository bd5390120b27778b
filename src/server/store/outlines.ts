import { MEGABYTE } from "../../contract/common/limits.ts";
import { type GameState, outlineOf } from "../../table/index.ts";
import { decode, FORMAT } from "../db/format.ts";
import { prepared, preparedWrite } from "../db/prepared.ts";
import type { Db, Tables } from "../db/tables.ts";
import { lockGame } from "../db/transactions.ts";
import { createCache } from "./cache.ts";
import { readHead, type Versioned } from "./log.ts";

// A game at rest has its outline stored, so that a home page need not load it. An outline holds for one version, and
// nothing depends on there being one.

const KEPT_BYTES = 12 * MEGABYTE;

const stored = prepared((db, { gameId, version }: { gameId: string; version: number }) =>
  db
    .selectFrom("outlines")
    .select("state")
    .where("game_id", "=", gameId)
    .where("version", "=", version)
    .where("format", "=", FORMAT),
);

/** Returns what finds a game's present outline, if there is one. An open home page asks again and again, so it keeps some. */
export function outlineFinder(): (db: Db, gameId: string) => Promise<GameState | undefined> {
  const cache = createCache(KEPT_BYTES);
  return async (db, gameId) => {
    const [head] = await readHead(db, { gameId });
    if (!head) return undefined;
    const [known, { version }] = [cache.get(gameId), head];
    if (known?.version === version) return known.state;
    const [row] = await stored(db, { gameId, version });
    const state = row && decode<GameState>(FORMAT, row.state);
    if (state) cache.set(gameId, { version, state });
    return state;
  };
}

const replace = preparedWrite((tx, row: Tables["outlines"]) =>
  tx
    .insertInto("outlines")
    .values(row)
    .onConflict((conflict) =>
      conflict.column("game_id").doUpdateSet(({ ref }) => ({
        version: ref("excluded.version"),
        format: ref("excluded.format"),
        state: ref("excluded.state"),
      })),
    ),
);

/** Not if the game has gone on since, which may have deleted a post that the outline quotes, or is itself gone. */
export async function saveOutline(tx: Db, gameId: string, { version, state }: Versioned): Promise<void> {
  await lockGame(tx, gameId);
  const [head] = await readHead(tx, { gameId });
  if (head?.version !== version) return;
  await replace(tx, { game_id: gameId, version, format: FORMAT, state: JSON.stringify(outlineOf(state)) });
}
