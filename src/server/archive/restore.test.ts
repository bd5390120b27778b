import sharp from "sharp";
import { expect, test } from "vitest";
import { encodePicture } from "../pictures/encode.ts";
import { importPicture } from "./restore.ts";

function drawing(width = 200, alpha = 1) {
  return sharp({ create: { width, height: 100, channels: 4, background: { r: 200, g: 90, b: 20, alpha } } });
}

async function stored(alpha = 1): Promise<Buffer> {
  return (await encodePicture(await drawing(200, alpha).png().toBuffer(), "handout")) as Buffer;
}

test.each([1, 0.5])("a stored picture of opacity %s moves byte for byte", async (alpha) => {
  const bytes = await stored(alpha);
  expect(await importPicture(bytes)).toBe(bytes);
});

test("metadata and whatever trails a picture are left behind, and one that is too wide is shrunk", async () => {
  const tagged = await drawing()
    .withExif({ IFD0: { Artist: "SECRETO" } })
    .webp()
    .toBuffer();
  for (const bytes of [tagged, Buffer.concat([await stored(), Buffer.from("SECRETO")])]) {
    expect(bytes.includes("SECRETO")).toBe(true);
    expect(((await importPicture(bytes)) as Buffer).includes("SECRETO")).toBe(false);
  }
  const wide = (await importPicture(await drawing(3_000).webp().toBuffer())) as Buffer;
  expect((await sharp(wide).metadata()).width).toBe(2_560);
});

test("a picture with sound chunks that does not decode is refused", async () => {
  const bytes = await stored();
  // Its headers stay, so only decoding finds the fault.
  const cut = Buffer.from(bytes.subarray(0, -40));
  cut.writeUInt32LE(cut.length - 8, 4);
  cut.writeUInt32LE(cut.length - 20, 16);
  expect(await importPicture(cut)).toEqual({ code: "not-a-picture" });
});
