import { Readable } from "node:stream";
import { crc32 } from "node:zlib";
import sharp from "sharp";
import { expect, test } from "vitest";
import { isSoundPicture } from "./encode.ts";
import { receivePicture } from "./uploads.ts";

const plain = (width: number, height: number, channels: 3 | 4 = 3) =>
  sharp({ create: { width, height, channels, background: "teal" } });
const grainy = () =>
  sharp(Buffer.from(Array.from({ length: 300 * 200 }, (_, index) => (index * index) % 251)), {
    raw: { width: 300, height: 200, channels: 1 },
  });

async function outcome(...pieces: Buffer[]) {
  const kept = await receivePicture(Readable.from(pieces), "handout");
  if (!Buffer.isBuffer(kept)) return kept;
  const { width, height } = await sharp(kept).metadata();
  return [width, height];
}

test("a phone's 48-megapixel photograph is taken", { timeout: 60_000 }, async () => {
  const photo = await plain(8064, 6048).withMetadata({ orientation: 6 }).jpeg({ optimiseCoding: false }).toBuffer();
  expect(await outcome(photo)).toEqual([1920, 2560]);
});

test.each([false, true])(
  "a JPEG may lack its end marker, but none of its picture (progressive: %s)",
  async (progressive) => {
    const whole = await grainy().jpeg({ progressive }).toBuffer();
    expect(await outcome(whole.subarray(0, -2))).toEqual([300, 200]);
    expect(await outcome(whole.subarray(0, -200))).toEqual({ code: "not-a-picture" });
  },
);

test.each(["srgb", "rgb16", "b-w", "grey16"])(
  "a half-transparent grey in %s keeps its shade and its transparency",
  async (space) => {
    const background = { r: 120, g: 120, b: 120, alpha: 0.5 };
    const png = sharp({ create: { width: 600, height: 600, channels: 4, background } })
      .toColourspace(space)
      .png();
    const kept = await receivePicture(Readable.from([await png.toBuffer()]), "portrait");
    const pixels = await sharp(kept as Buffer)
      .raw()
      .toBuffer();
    expect([...pixels.subarray(0, 4)]).toEqual([120, 120, 120, 128].map((value) => expect.closeTo(value, -0.8)));
  },
);

test("a picture that must be held whole is refused sooner, by the size that it declares", async () => {
  const tooMany = (megapixels: number) => ({ code: "picture-too-many-pixels", params: { megapixels } });
  const jpeg = await plain(8, 8).jpeg({ progressive: true, chromaSubsampling: "4:4:4" }).toBuffer();
  const frame = jpeg.indexOf(Buffer.from([0xff, 0xc2]));
  for (const side of [5, 7]) jpeg.writeUInt16BE(6500, frame + side);
  expect(await outcome(jpeg)).toEqual(tooMany(26));

  const png = await plain(8, 8, 4).png({ progressive: true }).toBuffer();
  for (const side of [16, 20]) png.writeUInt32BE(6500, side);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  expect(await outcome(png)).toEqual(tooMany(40));
});

test("an upload that declares no length is cut off at the limit, and one that breaks off is no fault", async () => {
  expect(await outcome(...Array(26).fill(Buffer.alloc(2 ** 20)))).toMatchObject({ code: "picture-too-large" });
  const broken = new Readable({ read: () => broken.destroy(new Error("aborted")) });
  expect(await receivePicture(broken, "handout")).toEqual({ code: "not-a-picture" });
});

test("pictures that are checked together each get their own answer, also with an upload among them", async () => {
  const [sound, long] = [await grainy().webp().toBuffer(), await plain(2561, 8).webp().toBuffer()];
  const cut = sound.subarray(0, sound.length / 2);
  const checks = () => [sound, cut, sound, long, Buffer.alloc(0), sound].map(isSoundPicture);
  const answers = [true, false, true, false, false, true];
  expect(await Promise.all([...checks(), outcome(sound), ...checks()])).toEqual([...answers, [300, 200], ...answers]);
  expect(await Promise.all(checks())).toEqual(answers);
});
