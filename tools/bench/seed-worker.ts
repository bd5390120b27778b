import { parentPort, workerData } from "node:worker_threads";
import { seedHistory } from "./seed.ts";

parentPort?.postMessage(await seedHistory(workerData));
