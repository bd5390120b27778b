import { parentPort, workerData } from "node:worker_threads";
import { simulate } from "./simulate.ts";

const { games, firstSeed }: { games: number; firstSeed: number } = workerData;
parentPort?.postMessage(await simulate(games, firstSeed));
