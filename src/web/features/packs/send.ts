import { MEGABYTE, PACK_LIMITS } from "../../../contract/common/limits.ts";
import type { OfPacks, PackPreview, ReadPacks } from "../../../contract/formats/packs.ts";
import { request } from "../../client/request.ts";
import { RequestError } from "../../ui/problems.ts";
import type { Watch } from "../archive/jobs/job.tsx";
import { followReports, type OnProgress, sendPieces } from "../archive/jobs/transfer.ts";

export type Previewed = OfPacks & PackPreview;

/** Sends the files end to end, and has them read. Nothing is added until the import is confirmed. */
export async function previewPacks(
  files: readonly File[],
  language: ReadPacks["language"],
  watch: Watch,
  onProgress: OnProgress,
): Promise<Previewed> {
  const all = new Blob([...files]);
  if (files.length > PACK_LIMITS.files)
    throw new RequestError([{ code: "packs-too-many-files", params: { limit: PACK_LIMITS.files } }]);
  if (all.size > PACK_LIMITS.bytes)
    throw new RequestError([{ code: "packs-too-large", params: { megabytes: PACK_LIMITS.bytes / MEGABYTE } }]);

  onProgress("sending", 0);
  const { importId } = await request<OfPacks>("POST", "/library/imports", { bytes: all.size });
  await sendPieces(importId, all, watch, onProgress);
  const body: ReadPacks = { files: files.map(({ name, size }) => ({ name, bytes: size })), language };
  const preview = await followReports<PackPreview>(`/library/imports/${importId}/preview`, body, watch, onProgress);
  return { ...preview, importId };
}
