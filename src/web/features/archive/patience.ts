import { problemsOf } from "../../client/request.ts";
import type { Watch } from "./use-job.ts";

const WAIT_MS = 3_000;

/** One step of long work. It outwaits the limit on requests and a lost connection, so the steps before it are not lost. */
export async function patiently<Value>({ signal, wait }: Watch, step: () => Promise<Value>): Promise<Value> {
  for (;;) {
    signal.throwIfAborted();
    try {
      return await step();
    } catch (error) {
      const code = problemsOf(error)[0]?.code;
      if (code !== "rate-limited" && code !== "offline") throw error;
      wait(code);
      await new Promise((resolve) => setTimeout(resolve, WAIT_MS));
    }
  }
}
