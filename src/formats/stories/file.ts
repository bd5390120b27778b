import { isUtf8 } from "node:buffer";
import { decodeBuffer } from "encoding-sniffer";
import { z } from "zod";
import { LIMITS, MEGABYTE, STORY_LIMITS } from "../../contract/common/limits.ts";
import type { StoryRefusal } from "../../contract/formats/story.ts";
import { excessOf } from "../../referee/text/json.ts";
import { DiscordExport, readDiscord } from "./discord.ts";
import { headOf } from "./folder.ts";
import { isMhtml, unpackMhtml } from "./mhtml.ts";
import { readSimple, SimpleStory } from "./simple.ts";
import type { Reading, SourceScene } from "./source.ts";
import { refusal } from "./story.ts";
import { readUmbria } from "./umbria.ts";

type Read = readonly SourceScene[] | StoryRefusal;

/** The scenes in one file, whatever it is called, or why it is no story. */
export async function readStoryFile(bytes: Uint8Array, reading: Reading): Promise<Read> {
  const read = await scenesIn(bytes, reading);
  return "reason" in read || read.some(({ posts }) => posts.length > 0) ? read : refusal(reading.file, "no-posts");
}

async function scenesIn(bytes: Uint8Array, reading: Reading): Promise<Read> {
  const { file, folder } = reading;
  if (bytes.length === 0) return refusal(file, "empty");
  if (headOf(bytes, 4) === "PK\x03\x04") return refusal(file, "zip");
  const packed = isMhtml(bytes);
  if (!packed && !/^\s*(?:[<{]|$)/.test(decodeBuffer(Buffer.from(bytes.subarray(0, 1024)))))
    return refusal(file, "unknown");
  if (bytes.length > STORY_LIMITS.fileBytes)
    return refusal(file, "file-too-large", { megabytes: STORY_LIMITS.fileBytes / MEGABYTE });
  const content = packed ? await unpackMhtml(bytes, folder) : bytes;
  if (!content) return refusal(file, "damaged");
  const text = decode(content).trim();
  if (text === "") return refusal(file, "empty");
  return text.startsWith("{") ? readJson(text, reading) : readPage(text, reading);
}

/** An editor that saves a page as UTF-8 leaves its `<meta>` as it was, so valid UTF-8 is taken at its word. */
function decode(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return decodeBuffer(buffer, isUtf8(buffer) ? { userEncoding: "utf-8" } : {});
}

function readPage(text: string, reading: Reading): Read {
  const { file } = reading;
  if (!/wrapMensaje|id=["']?escena\b/i.test(text))
    return refusal(file, text.includes("chatlog__") ? "discord-html" : "unknown");
  if (text.split("<", STORY_LIMITS.fileTags + 2).length > STORY_LIMITS.fileTags + 1)
    return refusal(file, "too-intricate");
  return readUmbria(text, reading);
}

function readJson(text: string, reading: Reading): Read {
  const { file, folder } = reading;
  if (excessOf(Buffer.from(text), { nesting: LIMITS.nesting, values: STORY_LIMITS.fileValues }))
    return refusal(file, "too-intricate");
  let json: object;
  try {
    json = JSON.parse(text);
  } catch {
    return refusal(file, "damaged");
  }
  const checked = <Story>(schema: z.ZodType<Story>, read: (story: Story, reading: Reading) => Read): Read => {
    const { data, error } = schema.safeParse(json);
    return error
      ? refusal(file, "invalid", { path: z.core.toDotPath(error.issues[0]?.path ?? []) })
      : read(data, reading);
  };
  if ("scenes" in json) return checked(SimpleStory, readSimple);
  if (!("channel" in json && "messages" in json)) return refusal(file, "unknown");
  if (Array.isArray(json.messages) && json.messages.length > STORY_LIMITS.posts)
    return refusal(null, "too-many-posts", { limit: STORY_LIMITS.posts });
  // The exporter's media folder also holds avatars, emoji and thumbnails.
  for (const [, address = '""'] of text.matchAll(/[Uu]rl":\s*("(?!https?:)[^"\\]*(?:\\.[^"\\]*)*")/g))
    folder.expect(JSON.parse(address));
  return checked(DiscordExport, readDiscord);
}
