// A process of its own for pictures: see encode.ts. It is JavaScript so that Node runs it from src/ as from dist/.
// Its job is its argument. One to convert comes on standard input, and it writes a WebP, or else a refusal as JSON.
// Those to check come as messages, and it answers each.
import { readFileSync } from "node:fs";
import sharp from "sharp";

/** @typedef {import("../../contract/common/refusals.ts").Refusal} Refusal */

/** @type {import("./encode.ts").Job} */
const { task, side, limits } = JSON.parse(process.argv[2] ?? "");
/** @type {Refusal} */
const NOT_A_PICTURE = { code: "not-a-picture" };
const END_OF_JPEG = Buffer.from([0xff, 0xd9]);

// No other decoder ever sees an upload: SVG above all, which is a document.
sharp.block({ operation: ["VipsForeignLoad"] });
sharp.unblock({ operation: ["Jpeg", "Png", "Webp", "Nsgif"].map((format) => `VipsForeignLoad${format}Buffer`) });
// The cache would keep the decoder's memory, and every further thread has buffers of its own.
sharp.cache(false);
sharp.concurrency(1);
// A signal to the whole service lets the requests under way finish, this one among them.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);

if (task === "check") {
  process.on("message", async (/** @type {Buffer} */ stored) => process.send?.(await check(stored).catch(() => false)));
} else {
  const result = await convert(readFileSync(0)).catch(() => NOT_A_PICTURE);
  process.stdout.write(Buffer.isBuffer(result) ? result : JSON.stringify(result));
}

/**
 * @param {Buffer} upload
 * @returns {Promise<Buffer | Refusal>}
 */
async function convert(upload) {
  const header = await sharp(upload, { limitInputPixels: false }).metadata();
  if (Math.max(header.width, header.height) > limits.pictureSide)
    return { code: "picture-too-long", params: { pixels: limits.pictureSide } };
  const most = mostPixels(header);
  if (header.width * header.height > most) return tooManyPixels(most);

  try {
    return await encode(upload, "error");
  } catch (error) {
    if (header.format !== "jpeg") throw error;
    // The decoder's words for having met its ceiling. With no colour left out, it holds two bytes for each sample.
    if (/memory limit|backing store/i.test(String(error)))
      return tooManyPixels(limits.pictureMemory / (2 * header.channels));
    // Some cameras leave the end marker out. If more than that is missing, the decoder now warns of it.
    return encode(Buffer.concat([upload, END_OF_JPEG]), "warning");
  }
}

/**
 * @param {Buffer} stored
 * @returns {Promise<boolean>}
 */
async function check(stored) {
  const picture = sharp(stored, { failOn: "warning" });
  const { width, height } = await picture.metadata();
  if (Math.max(width, height) > side) return false;
  // The decoder reads it all, and shrinks it as it goes.
  await picture.resize(32, 32, { fit: "inside" }).raw().toBuffer();
  return true;
}

/**
 * In two steps, so that the decoder has given its memory back before the encoder takes its own.
 * @param {Buffer} upload
 * @param {"error" | "warning"} failOn
 * @returns {Promise<Buffer>}
 */
async function encode(upload, failOn) {
  const { data, info } = await sharp(upload, { limitInputPixels: limits.picturePixels, autoOrient: true, failOn })
    .resize({ width: side, height: side, fit: "inside", withoutEnlargement: true })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  // Transparency is packed without loss, and trying harder at a large picture's takes 60 MB more.
  const effort = channels % 2 === 0 && width * height > 2e6 ? 0 : 4;
  return sharp(data, { raw: { width, height, channels } }).webp({ quality: 85, effort }).toBuffer();
}

/**
 * Most pictures are read a strip at a time. Those that must be held whole have to fit in the memory set aside.
 * @param {import("sharp").Metadata} header
 * @returns {number}
 */
function mostPixels({ format, isProgressive, channels, depth }) {
  const interlaced = format === "png" && isProgressive ? channels * (depth === "ushort" ? 2 : 1) : 0;
  const bytesHeld = format === "webp" || format === "gif" ? 4 : interlaced;
  return bytesHeld === 0 ? limits.picturePixels : Math.min(limits.picturePixels, limits.pictureMemory / bytesHeld);
}

/**
 * @param {number} most
 * @returns {Refusal}
 */
function tooManyPixels(most) {
  return { code: "picture-too-many-pixels", params: { megapixels: Math.floor(most / 1e6) } };
}
