import { PIECE_BYTES } from "../../contract/common/limits.ts";
import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import type { OfPacks } from "../../contract/formats/packs.ts";
import type { Saved, Source } from "../../formats/apart/read-apart.ts";
import type { Db } from "../db/tables.ts";
import type { Services } from "../http/services.ts";
import { abandonImports, advanceImport, inTurn, piecesOf, stageImport, Writer } from "./staging.ts";

// Many files wait in the database as a game's one file does, end to end. What is read from them is kept as further
// pieces, so that any process can take the confirmation, and so that all of it goes when the import lapses.

export const LAPSED: Refusal = { code: "packs-lapsed" };

export interface Upload {
  readonly importId: string;
  readonly accountId: string;
}

export async function startUpload(services: Services, accountId: string, bytes: number): Promise<OfPacks | Refusal> {
  return (await services.quota.check("growth", bytes)) ?? { importId: await stageImport(services, accountId, bytes) };
}

/** Refuses unless every piece has come and the files add up to them. The import can then still be completed. */
export async function beginReading(
  services: Services,
  { importId, accountId }: Upload,
  files: Saved,
): Promise<Refusal | null> {
  const stage = { game_id: importId, account_id: accountId, status: "receiving" } as const;
  const outcome = await advanceImport(services, stage, async (tx, bytes) => {
    const pieces = await tx.selectFrom("import_pieces").select("number").where("game_id", "=", importId).execute();
    const whole = pieces.length === firstAfter(bytes) && files.reduce((sum, file) => sum + file.bytes, 0) === bytes;
    if (whole) await tx.updateTable("imports").set({ status: "reading" }).where("game_id", "=", importId).execute();
    return { whole };
  });
  if (isRefusal(outcome)) return LAPSED;
  return outcome.whole ? null : { code: "invalid-input", field: "files" };
}

/** Reads an upload in its turn. Unless `read` gives it another status, it is then abandoned. */
export async function* previewing<End extends object>(
  services: Services,
  { importId, accountId }: Upload,
  read: (writer: Writer) => AsyncGenerator<{ progress: number }, End>,
): AsyncGenerator<{ progress: number } | End | Refusal> {
  const writer = new Writer(services, accountId, importId);
  try {
    const outcome = yield* inTurn(services.db, writer, () => read(writer));
    yield isRefusal(outcome) && outcome.code === "not-found" ? LAPSED : outcome;
  } finally {
    await abandonImports(services.db).where("game_id", "=", importId).where("status", "=", "reading").execute();
  }
}

export function keepPart(writer: Writer, importId: string, number: number, bytes: Buffer): Promise<Refusal | null> {
  const piece = { game_id: importId, number, bytes };
  return writer.add((tx) => tx.insertInto("import_pieces").values(piece).execute(), bytes.length);
}

/** The number of the first piece after an upload of this size. */
export function firstAfter(bytes: number): number {
  return Math.ceil(bytes / PIECE_BYTES);
}

/** Cuts the pieces into the files that they hold. */
export function sourcesOf(db: Db, importId: string, files: Saved): Source[] {
  const pieces = piecesOf(db, importId);
  let rest: Buffer = Buffer.alloc(0);
  return files.map(({ name, bytes }) => ({
    name,
    async *open() {
      for (let left = bytes; left > 0; ) {
        if (rest.length === 0) {
          const next = await pieces.next();
          if (next.done) return;
          rest = next.value;
        }
        const chunk = rest.subarray(0, left);
        [rest, left] = [rest.subarray(chunk.length), left - chunk.length];
        yield chunk;
      }
    },
  }));
}
