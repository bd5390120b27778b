import { appendFile } from "node:fs/promises";
import type { Metadata, ResizeOptions } from "sharp";
import { LIMITS } from "../../contract/limits.ts";
import type { Refusal } from "../../contract/refusals.ts";
import type { PicturePurpose } from "../../contract/writing.ts";
import { createTurns } from "../games/turns.ts";

export const SIZES = {
  handout: { width: 2560, height: 2560, fit: "inside" },
  portrait: { width: 512, height: 512, fit: "inside" },
} as const satisfies Record<PicturePurpose, ResizeOptions>;
const NOT_A_PICTURE = { code: "not-a-picture" } as const;
const END_OF_JPEG = Buffer.from([0xff, 0xd9]);

/** Memory belongs to the process, and so do the four threads that pictures share with static files and passwords. */
const inTurn = createTurns();

/**
 * An upright WebP with none of the original's metadata, from bytes or from the path of a temporary file.
 * Pictures are decoded one at a time, and one that is too large is refused by its header.
 */
export async function encodePicture(source: Buffer | string, purpose: PicturePurpose): Promise<Buffer | Refusal> {
  // It takes over 20 MB, which a site with no new pictures is spared.
  const { sharp } = await import("./sharp.ts");
  const header = await sharp(source, { limitInputPixels: false })
    .metadata()
    .catch(() => null);
  if (!header) return NOT_A_PICTURE;
  if (Math.max(header.width, header.height) > LIMITS.pictureSide)
    return { code: "picture-too-long", params: { pixels: LIMITS.pictureSide } };
  const most = mostPixels(header);
  if (header.width * header.height > most) return tooManyPixels(most);

  const encode = (failOn: "error" | "warning"): Promise<Buffer> =>
    sharp(source, { limitInputPixels: most, autoOrient: true, failOn })
      .resize({ ...SIZES[purpose], withoutEnlargement: true })
      .webp({ quality: 85 })
      .toBuffer();

  return inTurn("pictures", async () => {
    try {
      return await encode("error");
    } catch (error) {
      if (header.format !== "jpeg" || typeof source !== "string") return NOT_A_PICTURE;
      // The decoder's words for having met its ceiling. With no colour left out, it holds two bytes for each sample.
      if (/memory limit|backing store/i.test(String(error)))
        return tooManyPixels(LIMITS.pictureMemory / (2 * header.channels));
      // Some cameras leave the end marker out. If more than that is missing, the decoder now warns of it.
      await appendFile(source, END_OF_JPEG);
      return encode("warning").catch(() => NOT_A_PICTURE);
    }
  });
}

/** Most pictures are read a strip at a time. Those that must be held whole have to fit in the memory set aside. */
function mostPixels({ format, isProgressive, channels, depth }: Metadata): number {
  const fitting = (bytesEach: number): number => Math.min(LIMITS.picturePixels, LIMITS.pictureMemory / bytesEach);
  if (format === "webp" || format === "gif") return fitting(4);
  if (format === "png" && isProgressive) return fitting(channels * (depth === "ushort" ? 2 : 1));
  return LIMITS.picturePixels;
}

function tooManyPixels(most: number): Refusal {
  return { code: "picture-too-many-pixels", params: { megapixels: Math.floor(most / 1e6) } };
}
