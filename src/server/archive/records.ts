import { z } from "zod";
import { Id, Moment } from "../../contract/common/primitives.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { Document } from "../../contract/story/document.ts";
import { Origin } from "../store/imported.ts";

// The lines of an exported game. docs/export-format.md describes them.

export const EXPORT_VERSION = 2;

/** An id that is a key in the database. It is too long to be mistaken for a word when an import replaces it. */
const Key = z.string().regex(/^[\w-]{16,64}$/);

/** An object whose keys are ids. It reports one fault, however many are wrong. */
const Keyed = z.custom<object>(
  (parts) => typeof parts === "object" && parts !== null && Object.keys(parts).every((key) => z.validate(Key, key)),
);

/** Every version opens with these two fields. */
export const Header = z.object({ type: z.literal("tirada-game"), version: z.int().min(1) });

/** Entries and the state are checked whole only once their ids have been replaced. */
export const ExportRecord = z.discriminatedUnion("type", [
  z.object({ type: z.literal("entry"), entry: z.looseObject({ id: Key }), origin: Origin.optional() }),
  z.object({
    type: z.literal("earlier"),
    at: Moment,
    document: Document,
    note: z.string(),
    speaker: z.string().optional(),
  }),
  z.object({ type: z.literal("part"), id: Id, document: Document }),
  z.object({ type: z.literal("deleted"), id: Key, origin: Origin.optional() }),
  z.object({
    type: z.literal("game"),
    at: Moment,
    state: z.looseObject({
      id: Key,
      logId: Key,
      members: Keyed,
      scenes: Keyed,
    }),
  }),
  z.object({ type: z.literal("picture"), id: Key, memberId: Key, at: Moment, webp: z.string() }),
  z.object({ type: z.literal("end"), records: z.int() }),
]);
export type ExportRecord = z.infer<typeof ExportRecord>;
export type RecordOf<Type extends ExportRecord["type"]> = Extract<ExportRecord, { type: Type }>;

/** What is wrong with a record: the path of the field at fault. */
export interface Flaw {
  readonly flaw: string;
}

/** Only the first fault is told, and to word one for each value of a long list would hold the thread for seconds. */
export const FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

export function flawOf({ issues }: z.ZodError): Flaw {
  return { flaw: issues[0]?.path.join(".") || "type" };
}

export function damagedAt(line: number, { flaw }: Flaw): Refusal {
  return { code: "export-damaged", params: { line, where: flaw.slice(0, 200) } };
}

export function tooIntricateAt(line: number): Refusal {
  return { code: "export-too-intricate", params: { line } };
}
