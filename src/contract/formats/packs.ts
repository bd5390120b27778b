import { z } from "zod";
import { PACK_LIMITS } from "../common/limits.ts";
import { Id } from "../common/primitives.ts";
import type { Refusal } from "../common/refusals.ts";
import type { LibraryEntry } from "../library/entry.ts";
import type { Notice } from "./notices.ts";

/** Why a file, a pack or a line of one could not be read. */
export type Fault = "empty" | "not-text" | "damaged" | "unknown" | "missing" | "newer";

/** Why something that was read has no place in a library. */
type Unwanted =
  | "pictures" // count
  | "journal"
  | "vehicle"
  | "character"
  | "other-type" // type
  | "other-system"
  | "archived"
  | "no-step"
  | "no-rows"
  | "too-large"
  | "invalid"; // path

/** The reasons are stable; the locales word them. */
export interface Skipped {
  /** The pack's label, or else the file's name. */
  readonly pack: string;
  /** Null for a whole file or pack. */
  readonly name: string | null;
  readonly reason: Fault | Unwanted;
  readonly params: Notice["params"];
}

/** Something in an entry that is not as the file had it. */
export interface Changed extends Omit<Notice, "secret"> {
  readonly pack: string;
}

/** `POST /api/library/imports` announces the files, which then go end to end to `/api/imports/:importId/pieces/:number`. */
export const StartPacks = z.object({ bytes: z.int().min(0) });
export const OfPacks = z.object({ importId: Id });
export type OfPacks = z.infer<typeof OfPacks>;

/** `POST /api/library/imports/:importId/preview` says where each file ends. */
export const ReadPacks = z.object({
  files: z
    .array(z.object({ name: z.string().min(1).max(255), bytes: z.int().min(0) }))
    .min(1)
    .max(PACK_LIMITS.files),
  /** Of the words that label a figure kept in an entry's text, such as a cost of "2+". */
  language: z.enum(["es", "en"]),
});
export type ReadPacks = z.infer<typeof ReadPacks>;

/** How many there are, and the first of them. */
export interface Sample<Thing> {
  readonly count: number;
  readonly first: readonly Thing[];
  /** Whether any are left out of `first`. */
  readonly more: boolean;
}

export interface PackPreview {
  readonly kinds: Partial<Record<LibraryEntry["kind"], number>>;
  /** The entries whose text suggests effects. */
  readonly suggested: number;
  /** The entries that the library does not have yet. */
  readonly fresh: number;
  readonly skipped: readonly (Sample<Skipped> & Pick<Skipped, "reason">)[];
  readonly changed: Sample<Changed>;
}

/** The preview's answer is lines of JSON: how far it is, from 0 to 1, and then how it ended. */
export type PackReport = { readonly progress: number } | PackPreview | Refusal;

/** `POST /api/library/imports/:importId/confirm`. Those that are `kept` were already in the library. */
export const PacksAdded = z.object({ added: z.number(), kept: z.number() });
export type PacksAdded = z.infer<typeof PacksAdded>;
