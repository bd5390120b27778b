import { z } from "zod";
import { LIMITS } from "../common/limits.ts";
import { requiredText } from "../common/primitives.ts";
import { Pack } from "../library/api.ts";
import { LibraryEntry } from "../library/entry.ts";

export const LIBRARY_FORMAT = { format: "tirada-library", version: 1 } as const;

/** An entry on its way into a library, or out of one. */
export const PackedEntry = z.object({
  entry: LibraryEntry,
  pack: Pack.default(""),
  /** Left out, it follows from the kind. */
  hidden: z.boolean().exactOptional(),
  /** What a later import knows it by, however it is edited. Left out, it follows from its pack, kind and name. */
  origin: requiredText(LIMITS.name).exactOptional(),
});
export type PackedEntry = z.infer<typeof PackedEntry>;
