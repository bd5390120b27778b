import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { MEGABYTE, STORY_LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { PreviewReport, ReadStory, StoryPreview, Unreadable } from "../../contract/site/moving.ts";
import { type Failure, readApart } from "../../formats/apart/read-apart.ts";
import type { Writer } from "../archive/staging.ts";
import { firstAfter, keepPart, LAPSED, previewing, sourcesOf, type Upload } from "../archive/uploads.ts";
import { HOUR } from "../common/time.ts";
import type { Services } from "../http/services.ts";
import type { Seat } from "../store/seats.ts";
import { type Job, type Message, partName } from "./parts.ts";
import { earlierImports, openStaged, Swept } from "./staged.ts";
import { summaryOf } from "./summary.ts";

/** The part of the progress that reading stands for. The rest is storing. */
const READING_SHARE = 0.8;
/** Saying who fifty authors are takes longer than an import is otherwise kept. */
const KEPT_FOR = 2 * HOUR;

/** The built one even when this runs from src/, as in the tests: Node 20 runs no TypeScript. */
const READER = fileURLToPath(import.meta.resolve("#story-reader"));

type Reading<End> = AsyncGenerator<{ progress: number }, End>;

/** Reads what has been received, and keeps its story until it is confirmed. */
export function previewStory(
  services: Services,
  seat: Seat,
  upload: Upload,
  body: ReadStory,
): AsyncGenerator<PreviewReport> {
  const { db, games, clock } = services;
  const first = firstAfter(body.files.reduce((sum, { bytes }) => sum + bytes, 0));

  async function summarize(): Promise<StoryPreview | Refusal> {
    const [staged, earlier] = [await openStaged(db, upload.importId, first), await earlierImports(db, seat.gameId)];
    // The chair may have changed hands since the request was let in.
    const state = await games.read(seat, async ({ state, viewer }) => (viewer.gm ? state : null));
    return state ? summaryOf(staged, state, earlier) : { code: "forbidden" };
  }

  return previewing(services, upload, async function* (writer): Reading<StoryPreview | Unreadable | Refusal> {
    const problem = (yield* read(services, upload, body, writer, first)) ?? (await writer.commit());
    if (problem) return problem;
    const summary = await summarize().catch((error: unknown) => {
      if (error instanceof Swept) return LAPSED;
      throw error;
    });
    if ("code" in summary) return summary;
    const kept = { status: "story-previewed", expires_at: clock() + KEPT_FOR } as const;
    const refusal = await writer.commit(async (tx) => {
      await tx.updateTable("imports").set(kept).where("game_id", "=", upload.importId).execute();
      return null;
    });
    return refusal ?? summary;
  });
}

async function* read(
  { db }: Services,
  { importId }: Upload,
  { files, timeZone }: ReadStory,
  writer: Writer,
  first: number,
): Reading<Unreadable | Refusal | null> {
  const job = (saved: Job["files"]): Job => ({ files: saved, timeZone });
  for await (const step of readApart<Message>(sourcesOf(db, importId, files), {
    script: READER,
    limits: STORY_LIMITS,
    job,
  })) {
    if ("failure" in step) return failureOf(step.failure);
    const { message } = step;
    if ("unreadable" in message) return message;
    if ("progress" in message) {
      yield { progress: READING_SHARE * message.progress };
      continue;
    }
    for (let [part, told] = [0, 0]; part < message.parts; part += 1) {
      const bytes = await readFile(join(message.folder, partName(part)));
      const refusal = await keepPart(writer, importId, first + part, bytes);
      if (refusal) return refusal;
      const hundredths = Math.floor((100 * (part + 1)) / message.parts);
      if (hundredths > told) yield { progress: READING_SHARE + ((1 - READING_SHARE) * hundredths) / 100 };
      told = hundredths;
    }
    break;
  }
  return null;
}

export const TOO_LARGE: Refusal = { code: "story-too-large", params: { megabytes: STORY_LIMITS.bytes / MEGABYTE } };

function failureOf(failure: Failure): Refusal {
  return failure === "too-large" ? TOO_LARGE : { code: "story-too-heavy" };
}
