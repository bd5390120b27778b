import { randomInt } from "node:crypto";
import { Command, InvalidArgumentError } from "commander";
import { wholeNumber } from "../../src/cli/values.ts";
import { SECOND } from "../../src/server/common/time.ts";
import { simulateInParallel } from "./parallel.ts";
import { report } from "./simulate.ts";

/** A first seed and a number of games add up to less than the 32 bits that seed a game. */
const MAX = 2 ** 31 - 1;

function wholeFrom(min: number): (text: string) => number {
  return (text) => {
    const value = wholeNumber(text);
    if (value >= min && value <= MAX) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${MAX}.`);
  };
}

const { games, seed = randomInt(1_000_000_000) } = new Command("npm run simulate --")
  .description("Plays whole games at random, and checks the engine after every command.")
  .option("--games <N>", "how many to play", wholeFrom(1), 200)
  .option("--seed <S>", "the seed of the first; each later game takes the next (default: random)", wholeFrom(0))
  .parse()
  .opts<{ games: number; seed?: number }>();

const run = await simulateInParallel(games, seed);
console.log(report(run, seed, performance.now() / SECOND).join("\n"));
if (run.fault) process.exitCode = 1;
