import { LIMITS } from "../contract/common/limits.ts";
import type { Site } from "./failure.ts";
import { fail } from "./output.ts";
import type { Texts } from "./texts.ts";

/** The server is loaded only here, so that the commands that do not need it start quickly. */
export async function withServer<Result>(
  place: Site,
  texts: Texts,
  use: (server: typeof import("../server/index.ts")) => Promise<Result>,
): Promise<Result | null> {
  const server = await import("../server/index.ts");
  return explaining(place, texts, () => use(server));
}

/** Null if the work failed, once it has said why. */
export function explaining<Result>(place: Site, texts: Texts, work: () => Promise<Result>): Promise<Result | null> {
  return work().catch(async (error: unknown) => {
    const { explainFailure } = await import("./failure.ts");
    fail(explainFailure(error, place, texts));
    return null;
  });
}

export async function runUntilStopped(
  server: { close(patience: number): Promise<void> },
  paragraphs: readonly string[],
  { t }: Texts,
): Promise<void> {
  // `on`, not `once`: under npm a Ctrl+C arrives twice, and the second must not cut the closing short.
  const stopped = new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
  // Unheard, a log line that a full disk refuses would end the process.
  process.stderr.on("error", () => {});
  console.log([...paragraphs, t("serve.stop")].join("\n\n"));
  await stopped;
  await server.close(LIMITS.drainSeconds * 1000);
}
