/** @import { Contents, Document, Skip } from "./protocol.ts" */
import { nothing } from "./faults.js";

/** So many more bad lines than good ones end the reading. */
const MOST_BAD_LINES = 100;

/** One document, a list of them, or a NeDB pack, whatever the file is called. @param {Uint8Array} bytes @returns {Contents} */
export function readText(bytes) {
  const text = decode(bytes);
  if (text === null) return nothing("not-text");
  if (text === "") return nothing("empty");
  if (!/^[[{]/.test(text)) return nothing("unknown");
  const whole = parse(text);
  if (whole === undefined) return readLines(text.split(/\r\n|[\r\n]/));
  const documents = [whole].flat();
  if (documents.length === 0) return nothing("empty");
  return documents.every(isDocument) ? { documents, skips: [] } : nothing("unknown");
}

/** A later line replaces an earlier one with the same `_id`, or removes it. @param {string[]} lines @returns {Contents} */
function readLines(lines) {
  /** @type {Map<unknown, Document>} */
  const documents = new Map();
  /** @type {Skip[]} */
  const skips = [];
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const document = parse(line);
    if (!isDocument(document)) skips.push({ name: `#${index + 1}`, reason: "damaged", params: {} });
    else if (document.$$deleted) documents.delete(document._id);
    else if (!document.$$indexCreated) documents.set(document._id ?? index, document);
    if (skips.length > documents.size + MOST_BAD_LINES) break;
  }
  // With more bad lines than good it is no pack, but one document that was cut off.
  if (skips.length > documents.size) return nothing("damaged");
  return { documents: [...documents.values()], skips };
}

/** @param {Uint8Array} bytes @returns {string | null} */
function decode(bytes) {
  try {
    // As a stream, so that a file cut in the middle of a letter is found to be cut, and not in another encoding.
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true }).trim();
  } catch {
    return null;
  }
}

/** @param {string} text @returns {unknown} */
function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @param {unknown} value @returns {value is Document} */
export function isDocument(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
