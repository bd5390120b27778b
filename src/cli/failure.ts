import { resolve } from "node:path";
import { DataError, isFailedWrite, PostgresUnusable } from "../server/db/data-error.ts";
import type { TextKey, Texts } from "./texts.ts";

export interface Site {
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
export function explainFailure(error: unknown, { data = ".", ...place }: Site, { t }: Texts): string {
  if (error instanceof DataError) return t(`data.${error.problem}`, { path: error.path, code: error.detail });
  if (error instanceof PostgresUnusable) return t("failed.postgres", { reason: error.message });
  const { code = "", syscall } = error as NodeJS.ErrnoException;
  const key = causeOf(code, syscall);
  if (key === null) throw error;
  return t(key, { ...place, data: resolve(data), code });
}
