/** @import { Contents, Pack } from "./protocol.ts" */
/** @import { Entry, ZipFile } from "yauzl" */
import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { nothing } from "./faults.js";
import { LEVEL_FILE, readLevel } from "./level.js";
import { isDocument, readText } from "./text.js";

const PICTURE = /\.(webp|png|jpe?g|gif|svg|avif|bmp)$/i;
const TEXT = /\.(db|json)$/i;
/** What macOS adds beside each file. */
const SHADOW = /(^|\/)(__MACOSX\/|\._)/;

/**
 * The packs that its `module.json` lists, or with no such file whatever looks like one. Nothing else is unpacked.
 * @param {ZipFile} zip
 * @param {{ name: string, folder: string, spend: (bytes: number) => void }} work `spend` is told of each file first.
 * @returns {Promise<Pack[]>}
 */
export async function packsIn(zip, { name, folder, spend }) {
  /** @type {Map<string, () => Promise<Buffer>>} */
  const texts = new Map();
  /** @type {Map<string, Map<string, () => Promise<Buffer>>>} */
  const levels = new Map();
  let pictures = 0;

  for await (const entry of zip.eachEntry()) {
    const path = posix.normalize(entry.fileName);
    if (SHADOW.test(path)) continue;
    const [parent, base] = [posix.dirname(path), posix.basename(path)];
    const read = () => {
      spend(entry.uncompressedSize);
      return unzip(zip, entry);
    };
    if (PICTURE.test(base)) pictures += 1;
    else if (TEXT.test(base)) texts.set(path, read);
    else if (LEVEL_FILE.test(base)) levels.set(parent, (levels.get(parent) ?? new Map()).set(base, read));
  }

  /** A module that Foundry has converted may still give the path of its old `.db`. @param {string} path @returns {Promise<Contents>} */
  async function readAt(path) {
    const level = levels.get(path) ?? levels.get(path.replace(/\.db$/i, ""));
    if (level) return readLevel(level, folder);
    const read = texts.get(path) ?? texts.get(`${path}.db`);
    return read ? readText(await read()) : nothing("missing");
  }

  const manifests = [...texts].filter(([path]) => posix.basename(path).toLowerCase() === "module.json");
  const listed = manifests.length > 0 ? [] : [...levels.keys(), ...texts.keys()].map((path) => unlisted(path, name));
  for (const [path, read] of manifests) listed.push(...listedIn(await read(), posix.dirname(path)));

  /** @type {Pack[]} */
  const packs = listed.map(({ path, ...pack }) => ({ ...pack, read: () => readAt(path) }));
  const whole = { label: name, key: "" };
  if (packs.length === 0) return [{ ...whole, read: async () => nothing("unknown") }];
  return pictures === 0 ? packs : [...packs, { ...whole, read: async () => nothing("pictures", { count: pictures }) }];
}

/** @typedef {Omit<Pack, "read"> & { path: string }} Listed */

/** @param {string} path @param {string} zipName @returns {Listed} */
function unlisted(path, zipName) {
  return { path, label: path === "." ? zipName : posix.basename(path), key: posix.parse(path).name };
}

/** @param {Buffer} manifest @param {string} root @returns {Listed[]} */
function listedIn(manifest, root) {
  const [module] = readText(manifest).documents;
  if (!module) throw new Error("The manifest is not JSON");
  return (Array.isArray(module.packs) ? module.packs : []).filter(isDocument).map(({ name, label, path }) => {
    const key = typeof name === "string" ? name : "";
    const within = typeof path === "string" && path !== "" ? path.replaceAll("\\", "/") : `packs/${key}`;
    return {
      key,
      label: (typeof label === "string" && label.trim()) || key || within,
      path: posix.join(root, `./${within}`).replace(/\/$/, ""),
    };
  });
}

/** yauzl holds an entry to the size that it declares, and leaves its checksum to us. @param {ZipFile} zip @param {Entry} entry @returns {Promise<Buffer>} */
async function unzip(zip, entry) {
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new Error("An entry does not match its checksum");
  return bytes;
}
