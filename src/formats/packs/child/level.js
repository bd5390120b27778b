/** @import { Contents, Document } from "./protocol.ts" */
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { isSoundLog, isSoundTable } from "./checksums.js";
import { nothing } from "./faults.js";

/** The files that make a LevelDB. No other name from a zip is ever given to a file. */
export const LEVEL_FILE = /^(CURRENT|MANIFEST-\d{1,20}|\d{1,20}\.(log|ldb|sst))$/;

/** `!items!ID`, or `!actors.items!ACTOR.ITEM` for a part of another document. */
const KEY = /^!([^!]+)!(.+)$/;
/** The collections whose documents have parts that are read, and the field that lists them. */
const PARTS = new Map([
  ["actors", "items"],
  ["tables", "results"],
]);

/**
 * @param {ReadonlyMap<string, () => Promise<Buffer>>} files By names that match `LEVEL_FILE`.
 * @param {string} within A folder to work in.
 * @returns {Promise<Contents>}
 */
export async function readLevel(files, within) {
  const folder = await mkdtemp(join(within, "level-"));
  try {
    for (const [name, read] of files) {
      const bytes = checked(name, await read());
      if (!bytes) return nothing("damaged");
      await writeFile(join(folder, name), bytes);
    }
    const db = new ClassicLevel(folder, { createIfMissing: false });
    try {
      await db.open();
      return { documents: documentsOf(new Map(await db.iterator().all())), skips: [] };
    } finally {
      await db.close();
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** @param {string} name @param {Buffer} bytes @returns {Buffer | null} */
function checked(name, bytes) {
  if (name !== "CURRENT") return (/\.(ldb|sst)$/.test(name) ? isSoundTable : isSoundLog)(bytes) ? bytes : null;
  // LevelDB would follow any path written here. Git on Windows gives the line another ending.
  const manifest = bytes.toString().trim();
  return /^MANIFEST-\d+$/.test(manifest) ? Buffer.from(`${manifest}\n`) : null;
}

/** Each with its parts in place of their ids, as Foundry exports it. @param {ReadonlyMap<string, string>} values @returns {Document[]} */
function documentsOf(values) {
  return [...values].flatMap(([key, value]) => {
    const [, collection, id] = KEY.exec(key) ?? [];
    if (!collection || collection.includes(".")) return [];
    const document = { ...JSON.parse(value), _key: key };
    const field = PARTS.get(collection);
    if (field && Array.isArray(document[field])) {
      document[field] = [...new Set(document[field])].map((part) =>
        typeof part === "string" ? JSON.parse(values.get(`!${collection}.${field}!${id}.${part}`) ?? "null") : part,
      );
    }
    return [document];
  });
}
