import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import type { PackedEntry } from "../../contract/formats/library-file.ts";
import type { PackPreview, PackReport, ReadPacks } from "../../contract/formats/packs.ts";
import { previewOf } from "../../formats/packs/summary.ts";
import { packLabels as en } from "../../locales/en/pack-labels.ts";
import { packLabels as es } from "../../locales/es/pack-labels.ts";
import { suggestedFor } from "../../referee/sheets/library-entry.ts";
import { advanceImport, piecesOf, type Writer } from "../archive/staging.ts";
import { firstAfter, keepPart, LAPSED, previewing, sourcesOf, type Upload } from "../archive/uploads.ts";
import { MINUTE, pacer } from "../common/time.ts";
import type { Db } from "../db/tables.ts";
import type { Services } from "../http/services.ts";
import { batchesOf } from "../library/rows.ts";
import { type Added, addEntries, newTo } from "../library/transfer.ts";

/** The part of the progress that reading stands for. The rest is suggesting and storing. */
const READING_SHARE = 0.8;
/** Progress is reported in steps of this size, so the reports fit in the socket's buffer even if nobody reads them. */
const PROGRESS_STEP = 0.01;

/** Reads what has been received, and keeps its entries until they are confirmed. */
export function previewPacks(services: Services, upload: Upload, body: ReadPacks): AsyncGenerator<PackReport> {
  return previewing(services, upload, (writer) => read(services, upload, body, writer));
}

async function* read(
  { db }: Services,
  { importId, accountId }: Upload,
  { files, language }: ReadPacks,
  writer: Writer,
): AsyncGenerator<{ progress: number }, PackPreview | Refusal> {
  const { readPacks } = await import("../../formats/packs/read.ts");
  const pace = pacer();
  let told = 0;
  const reading = readPacks(sourcesOf(db, importId, files), { en, es }[language]);
  let step = await reading.next();
  try {
    for (; !step.done; step = await reading.next()) {
      await pace();
      if (READING_SHARE * step.value < told + PROGRESS_STEP) continue;
      told = READING_SHARE * step.value;
      yield { progress: told };
    }
  } finally {
    // If whoever asked has gone, this ends the process and removes its files.
    await reading.return(LAPSED);
  }
  const packs = step.value;
  if (isRefusal(packs)) return packs;

  const batches = [...batchesOf(packs.entries)];
  const first = firstAfter(files.reduce((sum, { bytes }) => sum + bytes, 0));
  let suggested = 0;
  for (const [index, batch] of batches.entries()) {
    for (const { entry } of batch) {
      await pace();
      if (suggestedFor(entry).length > 0) suggested += 1;
    }
    const refusal = await keepPart(writer, importId, first + index, Buffer.from(JSON.stringify(batch)));
    if (refusal) return refusal;
    yield { progress: READING_SHARE + ((1 - READING_SHARE) * (index + 1)) / batches.length };
  }
  const fresh = (await newTo(db, accountId, packs.entries)).length;
  const refusal = await writer.commit((tx) => markPreviewed(tx, importId));
  return refusal ?? { ...previewOf(packs), suggested, fresh };
}

async function markPreviewed(tx: Db, importId: string): Promise<null> {
  await tx.updateTable("imports").set({ status: "previewed" }).where("game_id", "=", importId).execute();
  return null;
}

/** It may be sent again, which adds only what is still missing: so the import is kept for a minute more. */
export async function confirmPacks(services: Services, { importId, accountId }: Upload): Promise<Added | Refusal> {
  const { db, clock } = services;
  const stage = { game_id: importId, account_id: accountId, status: "previewed" } as const;
  const upload = await advanceImport(services, stage, async (_, bytes) => ({ bytes }));
  if (isRefusal(upload)) return LAPSED;

  const pace = pacer();
  const entries: PackedEntry[] = [];
  for await (const piece of piecesOf(db, importId, firstAfter(upload.bytes))) {
    await pace();
    entries.push(...(JSON.parse(piece.toString()) as PackedEntry[]));
  }
  // Had another import taken its place meanwhile, some of the pieces might have been swept away.
  if (isRefusal(await advanceImport(services, stage, async () => ({})))) return LAPSED;

  const added = await addEntries(services, accountId, entries);
  if (isRefusal(added)) return added;
  await db
    .updateTable("imports")
    .set({ expires_at: clock() + MINUTE })
    .where((where) => where.and(stage))
    .execute();
  return added;
}
