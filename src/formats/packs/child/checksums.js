// LevelDB writes checksums, but classic-level has no way to make it mind them: it would drop a damaged record in
// silence, and hand over a damaged block as it is. So they are checked here, before it opens a pack.

const LOG_BLOCK = 32_768;
const RECORD_HEADER = 7;
/** The types of record that end a write: a whole one, and the last part of one. */
const ENDINGS = [1, 4];
const TABLE_FOOTER = 48;
const CHECKSUM = 4;

/** CRC-32C, a byte at a time. */
const STEPS = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit += 1) crc = (crc >>> 1) ^ (crc & 1 ? 0x82f63b78 : 0);
  return crc;
});
const START = -1;

/** @param {number} crc @param {number} byte @returns {number} */
function step(crc, byte) {
  return (STEPS[(crc ^ byte) & 0xff] ?? 0) ^ (crc >>> 8);
}

/** As LevelDB stores it. @param {number} crc @returns {number} */
function masked(crc) {
  return (((~crc >>> 15) | (~crc << 17)) + 0xa282ead8) >>> 0;
}

/** A `.log` or a manifest: records within blocks, each after its checksum, length and type. @param {Buffer} file @returns {boolean} */
export function isSoundLog(file) {
  let ended = true;
  for (let at = 0; at < file.length; ) {
    const room = LOG_BLOCK - (at % LOG_BLOCK);
    if (room < RECORD_HEADER) {
      at += room;
      continue;
    }
    if (at + RECORD_HEADER > file.length) return false;
    const type = file.readUInt8(at + RECORD_HEADER - 1);
    // Some systems set a file's space aside with zeros.
    if (type === 0) return ended && file.subarray(at).every((byte) => byte === 0);
    const end = at + RECORD_HEADER + file.readUInt16LE(at + CHECKSUM);
    if (masked(file.subarray(at + RECORD_HEADER - 1, end).reduce(step, START)) !== file.readUInt32LE(at)) return false;
    ended = ENDINGS.includes(type);
    at = end;
  }
  return ended;
}

/**
 * An `.ldb`: blocks up to the footer, each followed by 0 or 1, for its compression, and by its checksum. So a block
 * ends where its checksum is found, and the index need not be read.
 * @param {Buffer} file
 * @returns {boolean}
 */
export function isSoundTable(file) {
  const footer = file.length - TABLE_FOOTER;
  let [crc, checked] = [START, 0];
  for (let at = 0; at < footer; at += 1) {
    const byte = file[at] ?? 0;
    crc = step(crc, byte);
    if (byte > 1 || masked(crc) !== file.readUInt32LE(at + 1)) continue;
    at += CHECKSUM;
    [crc, checked] = [START, at + 1];
  }
  return checked === footer;
}
