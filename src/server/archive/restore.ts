import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import { type Entry, type GameState, partsIn } from "../../table/index.ts";
import { encodePicture, isSoundPicture } from "../pictures/encode.ts";
import { storeEntries, writerOf } from "../store/filing.ts";
import { noteDeleted, noteOrigin, type Origin } from "../store/imported.ts";
import { storeText } from "../store/page-texts.ts";
import { indexPictures, reindexPictures } from "../store/picture-uses.ts";
import { indexQuotes } from "../store/quotes.ts";
import { checkEntry } from "./check.ts";
import type { Line } from "./lines.ts";
import { damagedAt, ExportRecord, type Flaw, type RecordOf } from "./records.ts";
import type { Write } from "./staging.ts";
import type { Outline } from "./survey.ts";

/** The second reading: it turns each record into what stores it. */
export class Restore {
  readonly #outline: Outline;
  readonly #state: GameState;
  readonly #partIds: ReadonlySet<string>;
  /** The entry that `earlier` records belong to, and how many it has had. Null if a later record replaces it. */
  #entry: Entry | null = null;
  #versions = 0;
  /** When each member last posted. */
  readonly postedAt = new Map<string, number>();

  constructor(outline: Outline, state: GameState) {
    this.#outline = outline;
    this.#state = state;
    this.#partIds = new Set(partsIn(state).map(({ id }) => id));
  }

  async read({ number, value }: Line): Promise<Write | Refusal | null> {
    // The survey has already checked the header, which is no record.
    const record = ExportRecord.safeParse(value).data;
    const write = record ? await this.#take(record, number) : null;
    return write && "flaw" in write ? damagedAt(number, write) : write;
  }

  async #take(record: ExportRecord, line: number): Promise<Write | Flaw | null> {
    const { rename, readEntry, positionOf } = this.#outline;
    if (record.type === "entry")
      return this.#takeEntry(readEntry(record.entry), positionOf(record.entry.id, line), this.#renamed(record.origin));
    if (record.type === "deleted")
      return positionOf(record.id, line) ? this.#takeDeleted(rename(record.id), this.#renamed(record.origin)) : null;
    if (record.type === "earlier") return this.#takeEarlier(rename(record));
    if (record.type === "part") return this.#takePart(rename(record));
    return record.type === "picture" ? this.#takePicture(rename(record)) : null;
  }

  #renamed(origin: Origin | undefined): Origin | undefined {
    return origin && { ...origin, sceneId: this.#outline.rename(origin.sceneId) };
  }

  #takeDeleted(id: string, origin: Origin | undefined): Write | Flaw | null {
    if (!origin) return null;
    if (!Object.hasOwn(this.#state.scenes, origin.sceneId)) return { flaw: "origin.sceneId" };
    return (tx) => noteDeleted(tx, this.#state.id, id, origin);
  }

  #takeEntry(value: unknown, position: number | undefined, origin: Origin | undefined): Write | Flaw | null {
    this.#entry = null;
    this.#versions = 0;
    if (position === undefined) return null;
    const entry = value as Entry;
    this.#entry = entry;
    const change = { added: [entry], changed: [], deleted: [] };
    const flaw = checkEntry(this.#state, entry);
    if (flaw) return flaw;
    if (origin && (entry.kind !== "post" || !Object.hasOwn(this.#state.scenes, entry.sceneId)))
      return { flaw: "origin" };
    const writerId = writerOf(entry);
    if (writerId !== null) this.postedAt.set(writerId, Math.max(entry.at, this.postedAt.get(writerId) ?? 0));
    return async (tx) => {
      await storeEntries(tx, this.#state.id, change, origin?.position ?? position);
      if (origin) await noteOrigin(tx, entry.id, origin);
    };
  }

  #takeEarlier({ at, document, note, speaker }: RecordOf<"earlier">): Write | Flaw | null {
    const post = this.#entry;
    if (post === null) return null;
    if (post.kind !== "post") return { flaw: "earlier" };
    this.#versions += 1;
    const row = { entry_id: post.id, number: this.#versions, at, note, speaker };
    return async (tx) => {
      await tx
        .insertInto("post_versions")
        .values({ ...row, document: JSON.stringify(document) })
        .execute();
      // As the edit itself did, this leaves a picture that was taken out to the post's author and the GM.
      await indexPictures(tx, { ...post, document });
      await reindexPictures(tx, post);
      await indexQuotes(tx, { ...post, document });
    };
  }

  /** A later record replaces an earlier one, and one that the state lacks was deleted during the export. */
  #takePart({ id, document }: RecordOf<"part">): Write | null {
    return this.#partIds.has(id) ? (tx) => storeText(tx, this.#state.id, { partId: id, document }) : null;
  }

  async #takePicture({ id, memberId, at, webp }: RecordOf<"picture">): Promise<Write | Flaw> {
    if (!Object.hasOwn(this.#state.members, memberId)) return { flaw: "memberId" };
    const bytes = await importPicture(Buffer.from(webp, "base64"));
    if (isRefusal(bytes)) return { flaw: "webp" };
    const row = { id, game_id: this.#state.id, member_id: memberId, created_at: at, bytes };
    return (tx) => tx.insertInto("pictures").values(row).execute();
  }
}

/** The chunks of a still WebP with no metadata, opaque or not. */
const BARE = /^(VP8 |VP8X(ALPH)?VP8 )$/;
const [FILE_HEADER, CHUNK_HEADER, MOST_CHUNKS] = [12, 8, 3];

/**
 * A picture such as a site stores is kept as it is, once it has been decoded without a fault. Encoding it again would
 * lose detail at each move, and take a hundred megabytes. Anything else is treated as an upload.
 */
export async function importPicture(bytes: Buffer): Promise<Buffer | Refusal> {
  return BARE.test(chunksOf(bytes)) && (await isSoundPicture(bytes)) ? bytes : encodePicture(bytes, "handout");
}

/** Their names, run together. Empty unless they make up the whole file, so nothing rides along behind them. */
function chunksOf(bytes: Buffer): string {
  const word = (at: number): string => bytes.toString("latin1", at, at + 4);
  if (word(0) !== "RIFF" || word(8) !== "WEBP") return "";
  const names: string[] = [];
  let at = FILE_HEADER;
  while (names.length < MOST_CHUNKS && at + CHUNK_HEADER <= bytes.length) {
    const size = bytes.readUInt32LE(at + 4);
    names.push(word(at));
    at += CHUNK_HEADER + size + (size % 2);
  }
  return at === bytes.length ? names.join("") : "";
}
