import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { Tally } from "./reach/tally.ts";
import type { Run } from "./simulate.ts";

/** Fewer would not repay a worker's start. */
const LEAST_SHARE = 25;

/** Shares the seeds among the machine's cores. The fault is that of the lowest seed, as in one run. */
export async function simulateInParallel(games: number, firstSeed: number): Promise<Run> {
  const share = Math.max(LEAST_SHARE, Math.ceil(games / availableParallelism()));
  const runs = await Promise.all(
    Array.from({ length: Math.ceil(games / share) }, async (_, index): Promise<Run> => {
      const workerData = { games: Math.min(share, games - index * share), firstSeed: firstSeed + index * share };
      const [run] = await once(new Worker(new URL("worker.js", import.meta.url), { workerData }), "message");
      return run;
    }),
  );
  const tally = new Tally();
  for (const run of runs) tally.add(run.tally);
  return { tally, fault: runs.find(({ fault }) => fault)?.fault ?? null };
}
