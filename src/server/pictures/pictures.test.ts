import { buffer } from "node:stream/consumers";
import sharp from "sharp";
import { expect, test } from "vitest";
import { ok, verdict } from "../testkit/client.ts";
import { npc, prose } from "../testkit/samples.ts";
import { type Member, openTable, startGame } from "../testkit/table.ts";
import { newPicture, png, showing, upload } from "../testkit/writing.ts";

const speaker = { kind: "member" } as const;
const statuses = (id: string, ...members: Member[]) =>
  Promise.all(members.map(async (member) => (await member.get(`/pictures/${id}`)).status));

test("a photograph is kept upright, scaled down and without its metadata", async () => {
  const { one } = await openTable();
  const photo = await sharp(await png(1024, 600))
    .withExif({ IFD0: { Copyright: "Calle del Faro 3" } })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
  expect(photo.includes("Calle del Faro")).toBe(true);
  const { id } = await ok(upload(one, photo, "?purpose=portrait"));
  const kept = await buffer(await one.device.open("GET", `${one.path}/pictures/${id}`));
  const { format, width, height, exif, icc } = await sharp(kept).metadata();
  expect([format, width, height, exif, icc]).toEqual(["webp", 300, 512, undefined, undefined]);
});

test("what is no picture, or is over a limit, is refused with the reason", async () => {
  const { one } = await openTable();
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  for (const bytes of [Buffer.from("hola"), Buffer.from(svg), Buffer.alloc(0), (await png(400, 400)).subarray(0, 200)])
    expect(await verdict(upload(one, bytes))).toBe("400 not-a-picture");
  expect(await verdict(upload(one, await png(9000, 7223)))).toBe("413 picture-too-many-pixels");
  expect(await verdict(upload(one, await png(16_385, 1)))).toBe("413 picture-too-long");
  // It is refused for the length that it declares, before any of it is read.
  const declared = { "content-type": "image/png", "content-length": String(25 * 1024 * 1024 + 1) };
  expect(await verdict(one.device.send("POST", `${one.path}/pictures`, "x", declared))).toBe("413 picture-too-large");
});

test("a handout is served to its uploader and to whoever can read a post that shows it", async () => {
  const { gm, one, two, sceneId } = await openTable();
  const id = await newPicture(one);
  const post = { sceneId, speaker, document: showing(id) };
  expect(await statuses(id, one, two, gm)).toEqual([200, 404, 404]);
  expect(await verdict(two.tries("write-post", post))).toBe("404 picture-gone");
  expect(await verdict(two.tries("set-portrait", { holderId: two.characterId, pictureId: id }))).toBe(
    "404 picture-gone",
  );
  const own = await two.writes(sceneId, "Nada");
  expect(await verdict(two.tries("edit-post", { entryId: own, document: post.document }))).toBe("404 picture-gone");

  const entryId = await one.makes("write-post", { ...post, audience: [two.characterId] });
  expect(await statuses(id, one, two, gm)).toEqual([200, 200, 200]);
  const cached = () => two.device.get(`${two.path}/pictures/${id}`, { "if-none-match": `"${id}"` });
  expect((await cached()).status).toBe(304);
  await one.does("remove-recipient", { entryId, readerId: two.characterId });
  expect((await cached()).status).toBe(404);
  await one.does("delete-post", { entryId });

  const edited = await one.makes("write-post", post);
  await one.does("edit-post", { entryId: edited, document: prose("Mejor no") });
  expect(await statuses(id, one, two, gm)).toEqual([200, 404, 200]);
  await one.does("delete-post", { entryId: edited });
  expect(await statuses(id, one, two, gm, await startGame(one.device))).toEqual([200, 404, 404, 404]);
});

test("a portrait is served to those who see its holder, and set by its player or the GM", async () => {
  const { gm, one, two } = await openTable();
  const pictureId = await newPicture(gm);
  const npcId = await gm.makes("create-npc", { npc: npc({ known: false }) });
  await gm.does("set-portrait", { holderId: npcId, pictureId });
  expect(await statuses(pictureId, one)).toEqual([404]);
  await gm.does("edit-npc", { npcId, changes: { known: true } });
  expect(await statuses(pictureId, one)).toEqual([200]);
  expect(await verdict(one.tries("set-portrait", { holderId: npcId, pictureId: null }))).toBe("404 not-found");
  expect(await verdict(one.tries("set-portrait", { holderId: two.characterId, pictureId }))).toBe("403 forbidden");

  const face = await newPicture(one);
  await one.does("set-portrait", { holderId: one.characterId, pictureId: face });
  expect(await statuses(face, two)).toEqual([200]);
  await one.does("set-portrait", { holderId: one.characterId, pictureId: null });
  expect(await statuses(face, two)).toEqual([404]);
});
