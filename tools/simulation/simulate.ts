import { openThrowawayDatabase } from "../../src/server/db/open.ts";
import { Game } from "./game.ts";
import { Tally } from "./reach/tally.ts";

export interface Fault {
  readonly seed: number;
  readonly error: unknown;
  readonly trail: Game["trail"];
}

export interface Run {
  readonly tally: Tally;
  readonly fault: Fault | null;
}

/** Plays the games of consecutive seeds, up to the first fault. No game depends on those before it. */
export async function simulate(games: number, firstSeed: number): Promise<Run> {
  const tally = new Tally();
  const db = await openThrowawayDatabase();
  let fault: Fault | null = null;
  for (let seed = firstSeed; seed < firstSeed + games && !fault; seed += 1) {
    const game = new Game(seed, db, tally);
    tally.counts.games += 1;
    fault = await game.play().then(
      () => null,
      (error: unknown) => ({ seed, error, trail: game.trail }),
    );
  }
  await db.destroy();
  return { tally, fault };
}
