import { MEGABYTE } from "../../contract/common/limits.ts";
import { weightOfState } from "./bounds.ts";
import type { Versioned } from "./log.ts";

const GAMES = 200;
const BYTES = 48 * MEGABYTE;
/** About what a value takes in memory besides its text. */
const VALUE_BYTES = 32;

interface Cache {
  get(gameId: string): Versioned | undefined;
  set(gameId: string, game: Versioned): void;
}

/** The games that were last set. It is bounded by their weight too, since one may be a hundred times another. */
export function createCache(mostBytes = BYTES): Cache {
  const held = new Map<string, { readonly game: Versioned; readonly bytes: number }>();
  let total = 0;

  function drop(gameId: string): void {
    total -= held.get(gameId)?.bytes ?? 0;
    held.delete(gameId);
  }

  return {
    get: (gameId) => held.get(gameId)?.game,
    set(gameId, game) {
      const weight = weightOfState(game.state);
      const bytes = weight.bytes + VALUE_BYTES * weight.values;
      drop(gameId);
      for (const oldest of held.keys()) {
        if (held.size < GAMES && total + bytes <= mostBytes) break;
        drop(oldest);
      }
      held.set(gameId, { game, bytes });
      total += bytes;
    },
  };
}
