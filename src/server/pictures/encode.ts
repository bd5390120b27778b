import type { ResizeOptions } from "sharp";
import { LIMITS } from "../../contract/limits.ts";
import type { Refusal } from "../../contract/refusals.ts";
import type { PicturePurpose } from "../../contract/writing.ts";

const SIZES: Readonly<Record<PicturePurpose, ResizeOptions>> = {
  handout: { width: 2560, height: 2560, fit: "inside" },
  portrait: { width: 512, height: 512, fit: "inside" },
};

/** An upright WebP with none of the original's metadata. Its size is read from the header, before any decoding. */
export async function encodePicture(upload: Buffer, purpose: PicturePurpose): Promise<Buffer | Refusal> {
  // It takes over 20 MB, which a site with no new pictures is spared.
  const { sharp } = await import("./sharp.ts");
  try {
    const { width, height } = await sharp(upload, { limitInputPixels: false }).metadata();
    if (width * height > LIMITS.picturePixels)
      return { code: "picture-too-many-pixels", params: { megapixels: LIMITS.picturePixels / 1e6 } };
    return await sharp(upload, { limitInputPixels: LIMITS.picturePixels, autoOrient: true, failOn: "error" })
      .resize({ ...SIZES[purpose], withoutEnlargement: true })
      .webp({ quality: 85 })
      .toBuffer();
  } catch {
    return { code: "not-a-picture" };
  }
}
