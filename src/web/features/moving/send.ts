import { MEGABYTE, STORY_LIMITS } from "../../../contract/common/limits.ts";
import type { OfPacks } from "../../../contract/formats/packs.ts";
import type { MovedIn, MoveIn, ReadStory, StoryPreview, Unreadable } from "../../../contract/site/moving.ts";
import { request } from "../../client/request.ts";
import { pathOf } from "../archive/jobs/choose-files.tsx";
import { patiently, type Watch } from "../archive/jobs/job.tsx";
import { followReports, type OnProgress, sendPieces } from "../archive/jobs/transfer.ts";

export type Previewed = OfPacks & StoryPreview;

/** Sends the files end to end, and has them read. Nothing is added until the move is confirmed. */
export async function previewStory(
  gameId: string,
  files: readonly File[],
  watch: Watch,
  onProgress: OnProgress,
): Promise<Previewed | Unreadable> {
  const unreadable = refusalBySize(files);
  if (unreadable) return { unreadable };

  onProgress("sending", 0);
  const all = new Blob([...files]);
  const { importId } = await request<OfPacks>("POST", `/games/${gameId}/stories`, { bytes: all.size });
  await sendPieces(importId, all, watch, onProgress);
  const body: ReadStory = {
    files: files.map((file) => ({ name: pathOf(file), bytes: file.size })),
    timeZone: timeZone(),
  };
  const path = `/games/${gameId}/stories/${importId}/preview`;
  const end = await followReports<StoryPreview | Unreadable>(path, body, watch, onProgress);
  return "unreadable" in end ? end : { ...end, importId };
}

/** What can be said before anything is sent. */
function refusalBySize(files: readonly File[]): Unreadable["unreadable"] | null {
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  if (files.length > STORY_LIMITS.files)
    return { file: null, reason: "too-many-files", params: { limit: STORY_LIMITS.files } };
  if (bytes > STORY_LIMITS.bytes)
    return { file: null, reason: "too-large", params: { megabytes: STORY_LIMITS.bytes / MEGABYTE } };
  return bytes === 0 ? { file: files[0] ? pathOf(files[0]) : null, reason: "empty", params: {} } : null;
}

/** If the connection is lost it asks again, and the server adds what is still missing. */
export function moveIn(
  gameId: string,
  importId: string,
  body: MoveIn,
  watch: Watch,
  onProgress: OnProgress,
): Promise<MovedIn> {
  onProgress("reading", 0);
  const path = `/games/${gameId}/stories/${importId}/confirm`;
  return patiently(watch, () => followReports<MovedIn>(path, body, watch, onProgress));
}

export function timeZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}
