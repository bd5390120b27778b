import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { LIMITS } from "../../contract/common/limits.ts";
import { PICTURE_TOO_LARGE, type Refusal } from "../../contract/common/refusals.ts";
import type { PicturePurpose } from "../../contract/site/writing.ts";
import { newId } from "../common/random.ts";
import { encodePicture } from "./encode.ts";

/** An upload waits for the converter in a private temporary file, so that any number of them take no memory. */
export async function receivePicture(upload: Readable, purpose: PicturePurpose): Promise<Buffer | Refusal> {
  const path = join(tmpdir(), `tirada-upload-${newId()}`);
  const writer = await open(path, "wx", 0o600);
  let reader: FileHandle | undefined;
  try {
    // With no name, the file goes when it is closed, even if the server is killed.
    reader = await open(path, "r").finally(() => unlink(path));
    return (await save(upload, writer)) ?? (await encodePicture(reader, purpose));
  } finally {
    await Promise.all([writer.close(), reader?.close()]);
  }
}

async function save(upload: Readable, file: FileHandle): Promise<Refusal | null> {
  try {
    let size = 0;
    // Destroying the request would leave no connection to refuse it on.
    for await (const chunk of upload.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > LIMITS.pictureBytes) return PICTURE_TOO_LARGE;
      await file.appendFile(chunk);
    }
    return null;
  } catch (error) {
    // A sender who hangs up is no fault of the server's; a full disk is.
    if (upload.readableAborted) return { code: "not-a-picture" };
    throw error;
  }
}
