import { resolve } from "node:path";
import { LIMITS } from "../contract/limits.ts";
import { DataError, isFailedWrite, PostgresUnusable } from "../server/db/data-error.ts";
import { fail } from "./output.ts";
import type { TextKey, Texts } from "./texts.ts";

interface Place {
  readonly port?: number;
  readonly host?: string;
  readonly data?: string;
}

function causeOf(code: string, syscall: unknown): TextKey | null {
  if (code === "EADDRINUSE") return "failed.portTaken";
  if (syscall === "listen") return code === "EACCES" ? "failed.portDenied" : "failed.host";
  if (syscall === "getaddrinfo") return "failed.host";
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(code)) return "failed.database";
  if (code === "ENOSPC" || isFailedWrite(code)) return "failed.full";
  if (/^SQLITE_(CANTOPEN|READONLY|IOERR)/.test(code) || syscall === "mkdir" || syscall === "open") {
    return "failed.folder";
  }
  return null;
}

/** Words a failure that the user can mend. Any other is a bug, and is thrown on. */
export function explainFailure(error: unknown, { data = ".", ...place }: Place, { t }: Texts): string {
  if (error instanceof DataError) return t(`data.${error.problem}`, { path: error.path, code: error.detail });
  if (error instanceof PostgresUnusable) return t("failed.postgres", { reason: error.message });
  const { code = "", syscall } = error as NodeJS.ErrnoException;
  const key = causeOf(code, syscall);
  if (key === null) throw error;
  return t(key, { ...place, data: resolve(data), code });
}

/** The server is loaded only here, so that the commands that do not need it start quickly. */
export async function withServer<Result>(
  place: Place,
  texts: Texts,
  use: (server: typeof import("../server/index.ts")) => Promise<Result>,
): Promise<Result | null> {
  const server = await import("../server/index.ts");
  return explaining(place, texts, () => use(server));
}

/** Null if the work failed, once it has said why. */
export function explaining<Result>(place: Place, texts: Texts, work: () => Promise<Result>): Promise<Result | null> {
  return work().catch((error: unknown) => {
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
