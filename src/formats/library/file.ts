import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { LIBRARY_FORMAT, PackedEntry } from "../../contract/formats/library-file.ts";

interface Marked {
  readonly version?: unknown;
  readonly entries?: unknown;
}

/** Whether some parsed JSON says that it is a library of ours. */
export function isLibraryFile(json: unknown): json is Marked {
  return typeof json === "object" && json !== null && "format" in json && json.format === LIBRARY_FORMAT.format;
}

/** All of its entries, or the first thing that is wrong with it. */
export function readLibraryFile({ version, entries }: Marked): PackedEntry[] | Refusal {
  if (typeof version === "number" && version > LIBRARY_FORMAT.version)
    return { code: "file-newer", params: { version } };
  if (version !== LIBRARY_FORMAT.version) return invalid("version");
  if (!Array.isArray(entries)) return invalid("entries");
  if (entries.length > LIMITS.libraryEntries)
    return { code: "file-too-many", params: { limit: LIMITS.libraryEntries } };

  const read: PackedEntry[] = [];
  for (const [index, entry] of entries.entries()) {
    const parsed = PackedEntry.safeParse(entry);
    if (!parsed.success) return invalid("entries", index, ...(parsed.error.issues[0]?.path ?? []));
    read.push(parsed.data);
  }
  return read;
}

function invalid(...path: PropertyKey[]): Refusal {
  return { code: "file-invalid", params: { path: path.join(".") } };
}

/** The file's text in pieces, with an entry a line. */
export async function* writeLibraryFile(entries: AsyncIterable<PackedEntry>): AsyncGenerator<string> {
  yield `{"format":"${LIBRARY_FORMAT.format}","version":${LIBRARY_FORMAT.version},"entries":[`;
  let separator = "\n";
  for await (const entry of entries) {
    yield separator + JSON.stringify(entry);
    separator = ",\n";
  }
  yield "\n]}\n";
}
