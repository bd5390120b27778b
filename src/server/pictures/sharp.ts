import sharp from "sharp";
import { LIMITS } from "../../contract/limits.ts";

// No other decoder ever sees an upload: SVG above all, which is a document.
sharp.block({ operation: ["VipsForeignLoad"] });
sharp.unblock({
  operation: ["Jpeg", "Png", "Webp", "Nsgif"].flatMap((format) =>
    ["File", "Buffer"].map((source) => `VipsForeignLoad${format}${source}`),
  ),
});

// No picture is read twice, and the cache would keep each decoder's memory. Every further thread has buffers of its own.
sharp.cache(false);
sharp.concurrency(1);

// The JPEG decoder works out what a progressive file needs before it takes any, and reads its ceiling here, in thousands of bytes.
process.env.JPEGMEM = String(Math.floor(LIMITS.pictureMemory / 1000));

export { sharp };
