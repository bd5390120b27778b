import { LIMITS } from "../../../contract/common/limits.ts";
import type { Refusal } from "../../../contract/common/refusals.ts";
import type { Imported } from "../../../contract/formats/character-file.ts";
import type { Notice, NoticeCode, NoticeField } from "../../../contract/formats/notices.ts";
import { shorten } from "../../../referee/text/shorten.ts";

export { shorten };

/** A file in the shape of a command's body, not yet held to any limit. */
export interface Draft extends Pick<Imported, "kind" | "source" | "notices"> {
  readonly body: object;
}

export type Subject = Pick<Notice, "name" | "secret">;

export const TOO_MANY: Refusal = { code: "file-too-many", params: { limit: LIMITS.fileEntries } };

export function invalid(path: string): Refusal {
  return { code: "file-invalid", params: { path } };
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

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** The value at a dotted path, or undefined if the path leads nowhere. */
export function at(value: unknown, path: string): unknown {
  return path
    .split(".")
    .reduce((within, key) => (isObject(within) && Object.hasOwn(within, key) ? within[key] : undefined), value);
}

/** `path` has at least one key, and its parent exists. */
export function put(root: unknown, path: readonly PropertyKey[], value: unknown): void {
  const parent = path.length > 1 ? at(root, path.slice(0, -1).join(".")) : root;
  if (isObject(parent)) parent[String(path.at(-1))] = value;
}
