import { LIMITS } from "../../../contract/common/limits.ts";
import type { Refusal } from "../../../contract/common/refusals.ts";
import type { Imported } from "../../../contract/formats/character-file.ts";
import type { Notice, NoticeCode, NoticeField } from "../../../contract/formats/notices.ts";

/** A file in the shape of a command's body, not yet held to any limit. */
export interface Draft extends Pick<Imported, "kind" | "source" | "notices"> {
  readonly body: object;
}

export type Subject = Pick<Notice, "name" | "secret">;

export const TOO_MANY: Refusal = { code: "file-too-many", params: { limit: LIMITS.fileEntries } };

export function invalid(path: string): Refusal {
  return { code: "file-invalid", params: { path } };
}

/** At most `max` UTF-16 units, with no letter split in two. */
export function shorten(text: string, max: number = LIMITS.name): string {
  return text.length <= max ? text : `${text.slice(0, max - 1).replace(/\p{Surrogate}$/u, "")}…`;
}

export function notice(
  { name, secret }: Subject,
  code: NoticeCode,
  field: NoticeField | null = null,
  params: Notice["params"] = {},
): Notice {
  const short = Object.entries(params).map(([key, value]) => [key, typeof value === "string" ? shorten(value) : value]);
  return {
    code,
    name: name && shorten(name),
    field,
    params: Object.fromEntries(short),
    secret: secret || field === "gmNotes",
  };
}
