import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Forecast, Lineup } from "../../../../forecast/index.ts";

/** Each tactic's forecast, from a worker that is stopped as soon as the fight changes or nobody is waiting. */
export function useForecasts(lineup: Lineup): UseQueryResult<Forecast[]> {
  return useQuery({
    queryKey: ["forecast", lineup],
    queryFn: ({ signal }) => inWorker(lineup, signal),
    staleTime: "static",
    retry: false,
  });
}

function inWorker(lineup: Lineup, signal: AbortSignal): Promise<Forecast[]> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return new Promise<Forecast[]>((resolve, reject) => {
    worker.addEventListener("message", ({ data }) => resolve(data));
    worker.addEventListener("error", reject);
    signal.addEventListener("abort", reject);
    worker.postMessage(lineup);
  }).finally(() => worker.terminate());
}
