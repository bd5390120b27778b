import { PACK_LIMITS } from "../../contract/common/limits.ts";
import { composed } from "../../contract/common/primitives.ts";
import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import type { PackedEntry } from "../../contract/formats/library-file.ts";
import type { Changed, Skipped } from "../../contract/formats/packs.ts";
import type { Source } from "../apart/read-apart.ts";
import { isLibraryFile, readLibraryFile } from "../library/file.ts";
import { isObject, shorten } from "../sheets/draft/draft.ts";
import { lineOf } from "../sheets/foundry/fields.ts";
import type { Document, Limits, Skip } from "./child/protocol.ts";
import { entryOf, held, type Labels, type Read, skip } from "./entries.ts";
import { type Follow, tableOf } from "./tables.ts";
import { unpack } from "./unpack.ts";

export interface Packs {
  readonly entries: PackedEntry[];
  readonly skipped: Skipped[];
  readonly changed: Changed[];
}

/** Where a document was found. */
interface Place {
  readonly file: number;
  readonly label: string;
  readonly key: string;
}

/** The pack of the documents that come in a file each, which would otherwise make as many packs. */
const LOOSE = "Foundry";

/**
 * Reads Foundry's modules, packs and documents, and our own library files. It yields how far it is, from 0 to 1, after
 * each document, so that its caller can let other work in.
 */
export async function* readPacks(
  sources: readonly Source[],
  labels: Labels,
  limits: Limits = PACK_LIMITS,
): AsyncGenerator<number, Packs | Refusal> {
  const gathering = new Gathering(labels);
  let place: Place = { file: 0, label: "", key: "" };
  for await (const message of unpack(sources, limits)) {
    if ("refusal" in message) return message.refusal;
    if ("file" in message) place = { ...place, file: message.file };
    if ("pack" in message) place = { ...place, ...message.pack };
    if ("skip" in message) gathering.skip(message.skip, place);
    if (!("document" in message)) continue;
    gathering.read(message.document, place);
    yield message.progress;
  }
  // Tables come last, since they link to entries of any pack.
  for (const table of gathering.tables) {
    gathering.readTable(table);
    yield 1;
  }
  return gathering.packs;
}

interface Table {
  readonly document: Document;
  readonly results: readonly unknown[];
  readonly place: Place;
}

type Target = NonNullable<ReturnType<Follow>>;

class Gathering {
  readonly packs: Packs = { entries: [], skipped: [], changed: [] };
  readonly tables: Table[] = [];
  readonly #labels: Labels;
  readonly #targets = new Map<string, Target>();
  /** The library files that are refused whole. */
  readonly #refused = new Set<Place>();

  constructor(labels: Labels) {
    this.#labels = labels;
  }

  skip(what: Skip, { label }: Place): void {
    this.packs.skipped.push({ pack: lineOf(label), ...what });
  }

  read(document: Document, place: Place): void {
    if (isLibraryFile(document as object)) {
      this.#readOwn(document, place);
    } else if (Array.isArray(document.results)) {
      this.tables.push({ document, results: document.results.filter(isObject), place });
      this.#note(document, place, { kind: "table", name: shorten(composed(lineOf(document.name))) });
    } else if (!isFolder(document)) {
      this.#keep(document, place, entryOf(document, this.#labels));
    }
  }

  readTable({ document, results, place }: Table): void {
    const follow: Follow = (id, key) =>
      addressesOf(id, { ...place, key })
        .map((address) => this.#targets.get(address))
        .find(Boolean);
    const details = tableOf(document, results, follow);
    const read = details.rows.length > 0 ? held(document, { kind: "table", details }, []) : skip(document, "no-rows");
    this.#keep(document, place, read);
  }

  /** It comes an entry at a time, each as a file of its own. */
  #readOwn(document: Document, place: Place): void {
    if (this.#refused.has(place)) return;
    const read = readLibraryFile(document);
    if (!isRefusal(read)) {
      this.packs.entries.push(...read);
    } else if (String(read.params?.path).startsWith("entries.0")) {
      const path = String(read.params?.path).replace("0", lineOf(document.index));
      this.skip(skip(document, "invalid", { path }), place);
    } else {
      this.#refused.add(place);
      const params: Skip["params"] = read.code === "file-invalid" ? { path: String(read.params?.path) } : {};
      this.skip({ name: null, reason: read.code === "file-newer" ? "newer" : "damaged", params }, place);
    }
  }

  #keep(document: Document, place: Place, read: Read | Skip): void {
    if ("reason" in read) {
      this.skip(read, place);
      return;
    }
    const { entry, notices } = read;
    const { name } = entry.details;
    const label = composed(lineOf(place.label));
    const pack = /\.json$/i.test(label) ? LOOSE : shorten(label.replace(/\.db$/i, ""));
    this.packs.entries.push({ entry, pack });
    this.packs.changed.push(...notices.map(({ code, field, params }) => ({ pack, name, code, field, params })));
    this.#note(document, place, { kind: entry.kind, name });
  }

  #note(document: Document, place: Place, target: Target): void {
    const id = lineOf(document._id);
    if (id !== "") for (const address of addressesOf(id, place)) this.#targets.set(address, target);
  }
}

/** The nearest first: a translation keeps the ids of its original, and a copy in another pack may too. */
function addressesOf(id: string, { file, key }: Place): string[] {
  return [`${file}/${key}/${id}`, `${file}//${id}`, `/${key}/${id}`, `//${id}`];
}

/** It only arranges its pack. Before Foundry had folders in packs, a module made them of documents with this name. */
function isFolder(document: Document): boolean {
  return "sorting" in document || lineOf(document._key).startsWith("!folders!") || document.name === "#[CF_tempEntity]";
}
