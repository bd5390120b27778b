import { mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { LIMITS } from "../../contract/limits.ts";
import { PICTURE_TOO_LARGE } from "../../contract/picture-limits.ts";
import type { Refusal } from "../../contract/refusals.ts";
import type { PicturePurpose } from "../../contract/writing.ts";
import { encodePicture } from "./encode.ts";

/** An upload waits for the decoder in a private temporary file, so that any number of them take no memory. */
export async function receivePicture(upload: Readable, purpose: PicturePurpose): Promise<Buffer | Refusal> {
  const folder = await mkdtemp(join(tmpdir(), "tirada-upload-"));
  try {
    const path = join(folder, "picture");
    return (await save(upload, path)) ?? (await encodePicture(path, purpose));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function save(upload: Readable, path: string): Promise<Refusal | null> {
  const file = await open(path, "wx", 0o600);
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
  } finally {
    await file.close();
  }
}
