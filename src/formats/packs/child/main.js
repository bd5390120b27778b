// Takes a folder as its argument and a job as a line of standard input, and writes a message a line: see protocol.ts.
/** @import { Contents, Document, Job, Message, Pack } from "./protocol.ts" */
import { once } from "node:events";
import { createReadStream, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { openPromise } from "yauzl";
import { nothing, PastLimit } from "./faults.js";
import { readText } from "./text.js";
import { packsIn } from "./zip.js";

const WATCH_EVERY_MS = 20;
const MEGABYTE = 1024 * 1024;
const NAME_LENGTH = 200;
/** Of no use here, and often most of a document. */
const BALLAST = ["prototypeToken", "token", "ownership", "permission", "pages", "content"];

const folder = process.argv[2];
if (!folder) throw new Error("No folder was given");

// It outlives a parent that is interrupted or killed, for just long enough to remove the files.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => undefined);
const input = createInterface(process.stdin).on("close", quit);
process.stdout.on("error", quit);

/** @type {Job} */
const { files, limits, ownFormat } = JSON.parse((await once(input, "line"))[0]);
// LevelDB's memory is no part of the heap. It works on other threads, so this one is free to watch it.
setInterval(() => process.memoryUsage.rss() > limits.memory && quit(), WATCH_EVERY_MS);

const spent = { unpacked: 0, sent: 0, things: 0 };
try {
  await readFiles(folder);
  await send({ done: true });
} catch (error) {
  if (!(error instanceof PastLimit)) throw error;
  await send({ refusal: error.refusal });
}

/** An ordinary exit would wait for LevelDB's threads. @returns {void} */
function quit() {
  try {
    if (folder) rmSync(folder, { recursive: true, force: true });
  } finally {
    process.kill(process.pid, "SIGKILL");
  }
}

/** @param {Message} message @returns {Promise<void>} */
async function send(message) {
  if (!process.stdout.write(`${JSON.stringify(message)}\n`)) await once(process.stdout, "drain");
}

/** @param {"unpacked" | "sent"} account @param {number} bytes @returns {void} */
function spend(account, bytes) {
  spent[account] += bytes;
  if (spent[account] > limits.unpacked)
    throw new PastLimit({ code: "packs-unpack-too-large", params: { megabytes: limits.unpacked / MEGABYTE } });
}

/** @param {number} things @returns {void} */
function count(things) {
  spent.things += things;
  if (spent.things > limits.documents)
    throw new PastLimit({ code: "packs-too-many", params: { limit: limits.documents } });
}

/** @param {unknown} error @returns {Contents} */
function damaged(error) {
  // A failure of the system, such as a full disk, is no fault of the file's.
  if (error instanceof PastLimit || (error instanceof Error && "syscall" in error && error.syscall !== "read"))
    throw error;
  return nothing("damaged");
}

/** @param {string} within @returns {Promise<void>} */
async function readFiles(within) {
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let before = 0;
  for (const [index, file] of files.entries()) {
    await send({ file: index });
    await withPacks(file, join(within, String(index)), within, async (packs) => {
      for (const [number, pack] of packs.entries())
        await sendPack(pack, (part) => (before + (file.bytes * (number + part)) / packs.length) / total);
    });
    before += file.bytes;
  }
}

/**
 * @param {Job["files"][number]} file
 * @param {string} path
 * @param {string} within
 * @param {(packs: Pack[]) => Promise<void>} use
 * @returns {Promise<void>}
 */
async function withPacks({ name, bytes }, path, within, use) {
  const whole = { label: name, key: parse(name).name };
  if ((await text(createReadStream(path, { end: 1 }))) !== "PK") {
    spend("unpacked", bytes);
    return use([{ ...whole, read: async () => readText(await readFile(path)) }]);
  }
  const opening = openPromise(path, { autoClose: false });
  const packs = await opening
    .then((zip) => {
      if (zip.entryCount > limits.zipEntries)
        throw new PastLimit({ code: "packs-too-many", params: { limit: limits.zipEntries } });
      return packsIn(zip, { name, folder: within, spend: (size) => spend("unpacked", size) });
    })
    .catch((error) => [{ ...whole, read: async () => damaged(error) }]);
  await use(packs);
  (await opening.catch(() => null))?.close();
}

/** A pack is read whole before any of it is sent, so a damaged one gives nothing. @param {Pack} pack @param {(part: number) => number} progressAt @returns {Promise<void>} */
async function sendPack({ label, key, read }, progressAt) {
  const { documents: found, skips } = await read().catch(damaged);
  const documents = found.flatMap(apart);
  count(Math.max(1, documents.length + skips.length));
  await send({ pack: { label: label.slice(0, NAME_LENGTH), key: key.slice(0, NAME_LENGTH) } });
  for (const skip of skips) await send({ skip });
  for (const [index, whole] of documents.entries()) {
    const document = lightened(whole);
    const size = sizeOf(document);
    if (size > (document.format === ownFormat ? limits.ownEntryBytes : limits.documentBytes)) {
      const name = typeof whole.name === "string" ? whole.name.slice(0, NAME_LENGTH) : `#${index + 1}`;
      await send({ skip: { name, reason: "too-large", params: {} } });
    } else {
      spend("sent", size);
      await send({ document, progress: progressAt((index + 1) / documents.length) });
    }
  }
}

/** A library of ours goes as one file for each entry, so that none takes long to check. @param {Document} document @returns {Document[]} */
function apart(document) {
  const { format, version, entries } = document;
  if (format !== ownFormat || !Array.isArray(entries)) return [document];
  return entries.map((entry, index) => ({
    format,
    version,
    entries: [entry],
    index,
    name: entry?.entry?.details?.name,
  }));
}

/** A field that is emptied still tells what kind of document it is. @param {Document} document @returns {Document} */
function lightened(document) {
  const emptied = BALLAST.filter((field) => field in document).map((field) => [field, null]);
  const inlinePicture = typeof document.img === "string" && document.img.startsWith("data:");
  return { ...document, ...Object.fromEntries(emptied), ...(inlinePicture && { img: "data:" }) };
}

/** @param {Document} document @returns {number} */
function sizeOf(document) {
  try {
    return Buffer.byteLength(JSON.stringify(document));
  } catch {
    // It is nested too deep to be written.
    return Number.POSITIVE_INFINITY;
  }
}
