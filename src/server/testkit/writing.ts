import sharp from "sharp";
import type { Block, Document } from "../../contract/story/document.ts";
import { type Answer, ok } from "./client.ts";
import type { Member } from "./table.ts";

export function png(width = 40, height = 30): Promise<Buffer> {
  return sharp({ create: { width, height, channels: 3, background: "teal" } })
    .png()
    .toBuffer();
}

export function upload({ device, path }: Member, bytes: Buffer, query = ""): Promise<Answer> {
  return device.send("POST", `${path}/pictures${query}`, bytes, { "content-type": "image/png" });
}

export async function newPicture(member: Member): Promise<string> {
  return (await ok(upload(member, await png()))).id;
}

export function showing(id: string): Document {
  return { type: "doc", content: [{ type: "picture", attrs: { id, alt: "" } }] };
}

export function quoting(entryId: string): Document {
  const quote: Block = {
    type: "blockquote",
    attrs: { entryId, speaker: "Alguien" },
    content: [{ type: "paragraph", content: [{ type: "text", text: "Lo que dijo" }] }],
  };
  return { type: "doc", content: [quote] };
}
