import type { PACK_LIMITS } from "../../../contract/common/limits.ts";
import type { Refusal } from "../../../contract/common/refusals.ts";
import type { Skipped } from "../../../contract/formats/packs.ts";

// This folder runs in a process of its own: see unpack.ts. It is JavaScript so that Node runs it from src/ as from dist/.

export type Limits = Readonly<Record<keyof typeof PACK_LIMITS, number>>;

export interface Job {
  /** Each lies in the process's folder, under its index. */
  readonly files: readonly { readonly name: string; readonly bytes: number }[];
  readonly limits: Limits;
  /** The `format` of our own library file. */
  readonly ownFormat: string;
}

export type Document = Record<string, unknown>;
export type Skip = Omit<Skipped, "pack">;

/** What a pack or a file holds. */
export interface Contents {
  readonly documents: readonly Document[];
  readonly skips: readonly Skip[];
}

/** A pack that has been found, and not yet read. */
export interface Pack {
  readonly label: string;
  /** What a link calls it. */
  readonly key: string;
  read(): Promise<Contents>;
}

/** A line of the process's output. A document or a skip belongs to the last pack named. */
export type Message =
  | { readonly file: number }
  | { readonly pack: Pick<Pack, "label" | "key"> }
  | { readonly document: Document; readonly progress: number }
  | { readonly skip: Skip }
  | { readonly refusal: Refusal }
  | { readonly done: true };
