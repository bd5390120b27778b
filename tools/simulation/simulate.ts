import { RULE_IDS } from "../../src/rules/index.ts";
import { openThrowawayDatabase } from "../../src/server/db/open.ts";
import type { Db } from "../../src/server/db/tables.ts";
import { Tally } from "./coverage/tally.ts";
import { Game } from "./game.ts";

interface Fault {
  readonly seed: number;
  readonly error: unknown;
  readonly trail: Game["trail"];
}

export interface Run {
  readonly tally: Tally;
  readonly fault: Fault | null;
}

export async function simulate(games: number, firstSeed: number): Promise<Run> {
  const db = await openThrowawayDatabase();
  return simulateIn(db, games, firstSeed).finally(() => db.destroy());
}

/** Plays the games of consecutive seeds, up to the first fault. No game depends on those before it. */
export async function simulateIn(db: Db, games: number, firstSeed: number): Promise<Run> {
  const tally = new Tally();
  let fault: Fault | null = null;
  for (let seed = firstSeed; seed < firstSeed + games && !fault; seed += 1) {
    const game = new Game(seed, db, tally);
    tally.counts.games += 1;
    fault = await game.play().then(
      () => null,
      (error: unknown) => ({ seed, error, trail: game.trail }),
    );
  }
  return { tally, fault };
}

/** How many of the commands that led to a fault are shown. */
const LEAD_UP = 12;

/** What a run prints. Its last line sums it up. */
export function report({ tally, fault }: Run, firstSeed: number, seconds: number): string[] {
  if (fault) return faultReport(fault);
  const { games, commands, refused, fights, effects, deadlines, reloads, voids, corrections } = tally.counts;
  const missed = (what: string, names: ReadonlySet<string>): string[] =>
    names.size === 0 ? [] : [`${what}: ${[...names].join(", ")}`];
  return [
    ...missed("Rules never reached", tally.unreached),
    ...missed("Commands never accepted", tally.neverAccepted),
    `No fault in ${games} ${games === 1 ? "game" : "games"} from seed ${firstSeed}: ${commands} commands (${refused} refused), ${fights} fights, ` +
      `${effects} effects, ${deadlines} deadlines, ${reloads} reloads, ${voids} trial voids, ${corrections} trial corrections, ` +
      `${RULE_IDS.length - tally.unreached.size} of ${RULE_IDS.length} rules, ${seconds.toFixed(1)} s`,
  ];
}

function faultReport({ seed, error, trail }: Fault): string[] {
  const lines = trail.map(({ who, move, outcome }, index) =>
    [`${index + 1}.`, who, ...(move ? [move.name, JSON.stringify(move.input), "→", outcome || "?"] : [])].join(" "),
  );
  return [
    ...lines.slice(-LEAD_UP),
    "",
    (error instanceof Error && error.stack) || String(error),
    "",
    `Fault at step ${trail.length} of seed ${seed}. To play it again: npm run simulate -- --games 1 --seed ${seed}`,
  ];
}
