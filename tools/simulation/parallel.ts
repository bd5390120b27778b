import { once } from "node:events";
import { availableParallelism } from "node:os";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { Tally } from "./coverage/tally.ts";
import { type Run, simulate } from "./simulate.ts";

/** Starting a worker for fewer games than this costs more than it saves. */
const LEAST_SHARE = 25;

/** Shares the seeds among the machine's cores. The fault is that of the lowest seed, as in one run. */
export async function simulateInParallel(games: number, firstSeed: number): Promise<Run> {
  const share = Math.max(LEAST_SHARE, Math.ceil(games / availableParallelism()));
  const runs = await Promise.all(
    Array.from({ length: Math.ceil(games / share) }, async (_, index): Promise<Run> => {
      const part = { games: Math.min(share, games - index * share), firstSeed: firstSeed + index * share };
      const [run] = await once(new Worker(new URL(import.meta.url), { workerData: part }), "message");
      return run;
    }),
  );
  const tally = new Tally();
  for (const run of runs) tally.add(run.tally);
  return { tally, fault: runs.find(({ fault }) => fault)?.fault ?? null };
}

// Each worker runs this same file.
if (parentPort) parentPort.postMessage(await simulate(workerData.games, workerData.firstSeed));
