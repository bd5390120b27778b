import { PIECE_BYTES } from "../../../../contract/common/limits.ts";
import type { ErrorBody } from "../../../../contract/common/refusals.ts";
import type { Created } from "../../../../contract/site/api.ts";
import type { ImportReport } from "../../../../contract/site/archive.ts";
import { request } from "../../../client/request.ts";
import { RequestError } from "../../../ui/problems.ts";
import { patiently, type Watch } from "./job.tsx";

const OFFLINE = [{ code: "offline" }] as const;

/** An answer's bytes as they come. Unlike `request`, it may take as long as it needs. */
async function* chunksOf(url: string, init: RequestInit): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(url, init);
    if (!response.ok || !response.body) throw new RequestError(((await response.json()) as ErrorBody).problems);
    const reader = response.body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value;
  } catch (error) {
    throw error instanceof RequestError ? error : new RequestError(OFFLINE);
  }
}

export async function download(url: string, signal: AbortSignal, onBytes?: (bytes: number) => void): Promise<Blob> {
  const parts: Blob[] = [];
  let bytes = 0;
  for await (const chunk of chunksOf(url, { signal })) {
    // A browser may keep a Blob on disk.
    parts.push(new Blob([chunk]));
    bytes += chunk.length;
    onBytes?.(bytes);
  }
  return new Blob(parts);
}

export function save(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  // Safari asks its user first, and needs the address until they answer.
  setTimeout(() => URL.revokeObjectURL(link.href), 10 * 60_000);
}

export type OnProgress = (stage: "sending" | "reading", fraction: number) => void;

export async function importGame(file: Blob, watch: Watch, onProgress: OnProgress): Promise<Created> {
  onProgress("sending", 0);
  const { gameId } = await request<Created>("POST", "/imports", { bytes: file.size });
  await sendPieces(gameId, file, watch, onProgress);
  return followReports<Created>(`/imports/${gameId}/finish`, null, watch, onProgress);
}

export async function sendPieces(importId: string, file: Blob, watch: Watch, onProgress: OnProgress): Promise<void> {
  for (let sent = 0; sent < file.size; sent += PIECE_BYTES) {
    onProgress("sending", sent / file.size);
    const piece = file.slice(sent, sent + PIECE_BYTES);
    await patiently(watch, () => request("POST", `/imports/${importId}/pieces/${sent / PIECE_BYTES}`, piece));
  }
}

/** Has an import read, and follows its lines of progress up to the last, which says how it ended. */
export async function followReports<End extends object>(
  path: string,
  body: object | null,
  { signal }: Watch,
  onProgress: OnProgress,
): Promise<End> {
  const json = body && { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const decoder = new TextDecoder();
  let rest = "";
  for await (const chunk of chunksOf(`/api${path}`, { method: "POST", signal, ...json })) {
    const lines = (rest + decoder.decode(chunk, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    for (const report of lines.map((line) => JSON.parse(line) as ImportReport)) {
      if ("code" in report) throw new RequestError([report]);
      if (!("progress" in report)) return report as End;
      onProgress("reading", report.progress);
    }
  }
  throw new RequestError(OFFLINE);
}
