import type { Refusal } from "../../contract/refusals.ts";
import { upgradeEntry, upgradeState } from "../db/upgrade/index.ts";
import { newId } from "../random.ts";
import type { Line } from "./lines.ts";
import { damagedAt, EXPORT_VERSION, ExportRecord, flawOf, Header, type RecordOf } from "./records.ts";

const UPGRADES = { state: upgradeState, entry: upgradeEntry };

/** What has to be known of a file before any of it is written. */
export interface Outline {
  readonly game: RecordOf<"game"> & { readonly line: number };
  /** For each entry that stands, the line of its last record, and its place in the order of first records. */
  readonly entries: ReadonlyMap<number, number>;
  /** A copy in which the file's keys are replaced by fresh ones, so that they collide with nothing on this server. */
  rename<Value>(value: Value): Value;
  /** The same for the state or an entry, in the present format. It has yet to be checked. */
  read(what: keyof typeof UPGRADES, value: object): unknown;
}

/** The first of an import's two readings: it checks that the file is whole, and writes nothing. */
export class Survey {
  readonly #entries = new Map<string, number | null>();
  readonly #pictures = new Set<string>();
  #game: Outline["game"] | null = null;
  #previous: ExportRecord["type"] | "header" | null = null;
  #records = 0;
  #version = EXPORT_VERSION;

  read(lines: readonly Line[]): Refusal | null {
    for (const line of lines) {
      const refusal = this.#readLine(line);
      if (refusal) return refusal;
    }
    return null;
  }

  #readLine({ number, value }: Line): Refusal | null {
    if (this.#previous === null) return this.#open(value);
    const parsed = ExportRecord.safeParse(value);
    if (!parsed.success) return damagedAt(number, flawOf(parsed.error));
    const record = parsed.data;
    if (this.#previous === "end" || !this.#take(record, number)) return damagedAt(number, { flaw: record.type });
    this.#previous = record.type;
    this.#records += 1;
    return null;
  }

  outline(gameId: string): Outline | Refusal {
    const game = this.#game;
    if (this.#previous === null) return { code: "not-an-export" };
    if (this.#previous !== "end" || !game) return { code: "export-cut-off" };
    const { id, logId, members, scenes } = game.state;
    const keys = [logId, ...Object.keys(members), ...Object.keys(scenes), ...this.#pictures, ...this.#entries.keys()];
    const fresh = new Map(keys.map((key) => [key, newId()])).set(id, gameId);
    if (fresh.size <= keys.length) return damagedAt(game.line, { flaw: "id" });
    const lines = [...this.#entries.values()].filter((line) => line !== null);
    return {
      game,
      entries: new Map(lines.map((line, index) => [line, index + 1])),
      rename: <Value>(value: Value) => renamed(value, fresh) as Value,
      read: (what, value) => renamed(this.#version < EXPORT_VERSION ? upgraded(what, value) : value, fresh),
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
        this.#entries.set(record.entry.id, line);
        return true;
      case "deleted":
        this.#entries.set(record.id, null);
        return true;
      case "earlier":
        return this.#previous === "entry" || this.#previous === "earlier";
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

/** Ids are found by value, so a new field that holds one needs no mention here. Prose that spells one is left alone. */
function renamed(value: unknown, fresh: ReadonlyMap<string, string>): unknown {
  if (typeof value === "string") return fresh.get(value) ?? value;
  if (Array.isArray(value)) return value.map((item) => renamed(item, fresh));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [fresh.get(key) ?? key, key === "text" ? item : renamed(item, fresh)]),
  );
}
