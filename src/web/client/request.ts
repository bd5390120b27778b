import type { ErrorBody } from "../../contract/common/refusals.ts";
import { RequestError } from "../ui/problems.ts";

/** After this long a request is given up, so that its button works again. */
const TIMEOUT_MS = 20_000;
const UPLOAD_TIMEOUT_MS = 120_000;

export async function request<Answer = void>(
  method: "GET" | "POST" | "DELETE",
  path: string,
  body?: unknown,
  key?: string,
): Promise<Answer> {
  const headers = new Headers(key === undefined ? {} : { "Idempotency-Key": key });
  const file = body instanceof Blob;
  if (body !== undefined) headers.set("Content-Type", file ? "application/octet-stream" : "application/json");
  try {
    const signal = AbortSignal.timeout(file ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS);
    const response = await fetch(`/api${path}`, { method, headers, body: file ? body : JSON.stringify(body), signal });
    if (response.ok) return (response.status === 204 ? undefined : await response.json()) as Answer;
    throw new RequestError(((await response.json()) as ErrorBody).problems);
  } catch (error) {
    // An answer that is not our JSON comes from a proxy that could not reach the server.
    throw error instanceof RequestError ? error : new RequestError([{ code: "offline" }]);
  }
}

/** `crypto.randomUUID` is missing on plain HTTP, which a home network uses. */
export function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}
