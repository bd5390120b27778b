import { fileURLToPath } from "node:url";
import { MEGABYTE } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { LIBRARY_FORMAT } from "../../contract/formats/library-file.ts";
import { type Failure, readApart, type Source } from "../apart/read-apart.ts";
import type { Job, Limits, Message } from "./child/protocol.ts";

const CHILD = fileURLToPath(new URL("child/main.js", import.meta.url));

/** The documents in some files, or at any point a refusal. Zips and LevelDB are opened by a process of its own. */
export async function* unpack(sources: readonly Source[], limits: Limits): AsyncGenerator<Message> {
  if (sources.length > limits.files)
    return yield { refusal: { code: "packs-too-many-files", params: { limit: limits.files } } };
  const job = (files: Job["files"]): Job => ({ files, limits, ownFormat: LIBRARY_FORMAT.format });
  let file = "";
  for await (const step of readApart<Message>(sources, { script: CHILD, limits, job })) {
    if ("failure" in step) return yield { refusal: refusalOf(step.failure, limits, file) };
    const { message } = step;
    if ("file" in message) file = sources[message.file]?.name ?? "";
    yield message;
    if ("done" in message || "refusal" in message) return;
  }
}

function refusalOf(failure: Failure, { bytes, seconds }: Limits, file: string): Refusal {
  switch (failure) {
    case "too-large":
      return { code: "packs-too-large", params: { megabytes: bytes / MEGABYTE } };
    case "too-slow":
      return { code: "packs-too-slow", params: { seconds } };
    case "too-heavy":
      return { code: "pack-too-heavy", params: { file } };
  }
}
