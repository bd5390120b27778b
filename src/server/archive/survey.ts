import { IMPORT_LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { digest, newToken } from "../common/random.ts";
import { upgradeEntry, upgradeState } from "../db/upgrade/index.ts";
import type { Line } from "./lines.ts";
import { damagedAt, EXPORT_VERSION, ExportRecord, FIRST_FAULT, flawOf, Header, type RecordOf } from "./records.ts";

const UPGRADES = { state: upgradeState, entry: upgradeEntry };

/** What has to be known of a file before any of it is written. */
export interface Outline {
  readonly game: { readonly line: number; readonly at: number; readonly state: unknown };
  readonly lastPosition: number;
  /** An entry's place in the order of first records, unless a later line replaces this one. */
  positionOf(id: string, line: number): number | undefined;
  /** A copy in which the file's keys are replaced by fresh ones, so that they collide with nothing on this server. */
  rename<Value>(value: Value): Value;
  /** The same for an entry, in the present format. It has yet to be checked. */
  readEntry(value: object): unknown;
}

/** The first of an import's two readings: it checks that the file is whole, and writes nothing. */
export class Survey {
  /** All that is kept of each entry, since there may be a million. */
  readonly #positions = new Map<string, number>();
  /** For an entry that the file deletes or repeats, the last line that does so. */
  readonly #lastLines = new Map<string, number>();
  /** The positions that imported posts bring with them. */
  readonly #places = new Map<string, number>();
  readonly #pictures = new Set<string>();
  #game: (RecordOf<"game"> & { readonly line: number }) | null = null;
  #previous: ExportRecord["type"] | "header" | null = null;
  #records = 0;
  #version = EXPORT_VERSION;

  read({ number, value }: Line): Refusal | null {
    if (this.#previous === null) return this.#open(value);
    const parsed = ExportRecord.safeParse(value, FIRST_FAULT);
    if (!parsed.success) return damagedAt(number, flawOf(parsed.error));
    const record = parsed.data;
    if (this.#previous === "end" || !this.#take(record, number)) return damagedAt(number, { flaw: record.type });
    if (this.#positions.size + this.#lastLines.size + this.#pictures.size > IMPORT_LIMITS.keys)
      return { code: "export-too-many-lines", params: { limit: IMPORT_LIMITS.keys } };
    this.#previous = record.type;
    this.#records += 1;
    return null;
  }

  outline(gameId: string): Outline | Refusal {
    const game = this.#game;
    if (this.#previous === null) return { code: "not-an-export" };
    if (this.#previous !== "end" || !game) return { code: "export-cut-off" };
    const { id, logId, members, scenes } = game.state;
    const listed = [id, logId, ...Object.keys(members), ...Object.keys(scenes), ...this.#pictures];
    const [keys, positions] = [new Set(listed), this.#positions];
    if (keys.size < listed.length || listed.some((key) => positions.has(key)))
      return damagedAt(game.line, { flaw: "id" });
    if (new Set(this.#places.values()).size < this.#places.size) return damagedAt(game.line, { flaw: "position" });

    // A new id is a hash of the old one, so no table of them is kept. The salt makes it as hard to guess as any other.
    const salt = newToken();
    const fresh = (text: string): string => {
      if (text === id) return gameId;
      return keys.has(text) || positions.has(text) ? digest(salt + text).slice(0, gameId.length) : text;
    };
    const current = (what: keyof typeof UPGRADES, value: object): unknown =>
      this.#version < EXPORT_VERSION ? upgraded(what, value) : value;
    return {
      game: { ...game, state: current("state", game.state) },
      lastPosition: positions.size,
      positionOf: (id, line) => ((this.#lastLines.get(id) ?? line) === line ? positions.get(id) : undefined),
      rename: <Value>(value: Value) => renamed(value, fresh) as Value,
      readEntry: (value) => renamed(current("entry", value), fresh),
    };
  }

  #open(value: unknown): Refusal | null {
    const header = Header.safeParse(value).data;
    if (!header) return { code: "not-an-export" };
    const { version } = header;
    if (version > EXPORT_VERSION) return { code: "export-newer", params: { version, known: EXPORT_VERSION } };
    this.#version = version;
    this.#previous = "header";
    return null;
  }

  /** Whether the record belongs where it is. */
  #take(record: ExportRecord, line: number): boolean {
    switch (record.type) {
      case "entry":
      case "deleted": {
        const { id } = record.type === "entry" ? record.entry : record;
        if (this.#positions.has(id)) this.#lastLines.set(id, line);
        else this.#positions.set(id, this.#positions.size + 1);
        if (record.origin) this.#places.set(id, record.origin.position);
        return true;
      }
      case "earlier":
        return this.#previous === "entry" || this.#previous === "earlier";
      case "part":
        return true;
      case "picture":
        return this.#pictures.size < this.#pictures.add(record.id).size;
      case "game":
        this.#game ??= { ...record, line };
        return this.#game.line === line;
      case "end":
        return this.#game !== null && record.records === this.#records;
    }
  }
}

/** Null, which no check accepts, if it is too damaged to upgrade. */
function upgraded(what: keyof typeof UPGRADES, value: object): unknown {
  try {
    return UPGRADES[what](value);
  } catch {
    return null;
  }
}

/** Ids are found by value, so a new field that holds one needs no mention here. A post's text is left alone. */
function renamed(value: unknown, fresh: (text: string) => string): unknown {
  if (typeof value === "string") return fresh(value);
  if (Array.isArray(value)) return value.map((item) => renamed(item, fresh));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [fresh(key), key === "text" ? item : renamed(item, fresh)]),
  );
}
