import { RequestError } from "../ui/problems.ts";

/** How long the server has to begin its answer. The rest may take as long as a slow connection needs. */
const PATIENCE_MS = 15_000;

const fetched = new Map<string, Promise<void>>();
const listeners = new Set<() => void>();
let upgraded = false;

/** Whether the server now has another version of the site than this page's. */
export const upgrade = {
  happened: (): boolean => upgraded,
  subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};

/** A script's name holds a hash of its content and of all that it imports, so one that is gone tells of an upgrade. */
async function fetchScript(url: string, options?: RequestInit): Promise<void> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url, { ...options, signal: giveUp.signal });
    clearTimeout(timer);
    await response.arrayBuffer();
    if (response.ok) return;
    upgraded ||= response.status === 404;
  } catch {
    // No answer, or half of one, is told as a proxy's error is.
  }
  for (const listener of listeners) listener();
  throw new RequestError([{ code: upgraded ? "outdated" : "offline" }]);
}

export function lookForUpgrade(): void {
  fetchScript(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
}

/**
 * Most browsers remember a failed `import()` until the page is reloaded. A failed `fetch` can be made again, so the
 * files are fetched first, and the import finds them in the cache.
 * @public The build puts this around every `import()`: see scripts/fetch-before-import.ts.
 */
export async function importOnceFetched<Module>(load: () => Promise<Module>, files: string[] = []): Promise<Module> {
  const missing = files.filter((file) => !import.meta.url.endsWith(file));
  await Promise.all(missing.map(fetchOnce));
  return load().catch((error: unknown) => {
    reportError(error);
    throw new RequestError([{ code: "outdated" }]);
  });
}

function fetchOnce(file: string): Promise<void> {
  const arrival = fetched.get(file) ?? fetchScript(`/${file}`);
  fetched.set(file, arrival);
  arrival.catch(() => fetched.delete(file));
  return arrival;
}
