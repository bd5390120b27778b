import type { z } from "zod";
import { LIMITS } from "../../contract/common/limits.ts";
import { composed } from "../../contract/common/primitives.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { type Notice, type NoticeCode, NoticeField } from "../../contract/formats/notices.ts";
import { invalid, notice, shorten, TOO_MANY } from "./draft/draft.ts";
import { at, isObject, put } from "./draft/json.ts";

type Issue = z.core.$ZodIssue;
type Path = readonly PropertyKey[];

/**
 * Brings `body` within the limits that its schema states, in place, and adds a notice for each change. A value of the
 * wrong kind cannot be fitted.
 */
export function fitted<Body extends object>(schema: z.ZodType<Body>, body: object, notices: Notice[]): Body | Refusal {
  const issues = (): Issue[] => schema.safeParse(body, { reportInput: true }).error?.issues ?? [];
  // Lists first, so that nothing is said of the parts of what is left out.
  notices.push(...issues().flatMap((issue) => fitList(body, issue)));
  notices.push(...issues().flatMap((issue) => fitValue(body, issue)));

  const { data, error } = schema.safeParse(body);
  if (!data) return invalid(error?.issues[0]?.path.join(".") ?? "");
  const unknown = stripped(body, data, []);
  if (unknown.length > LIMITS.fileEntries) return TOO_MANY;
  notices.push(...unknown.map((path) => noticeAt(body, path, "left-out")));
  return data;
}

function fitList(body: object, issue: Issue): Notice[] {
  const { path, input } = issue;
  if (issue.code !== "too_big" || !Array.isArray(input)) return [];
  const limit = Number(issue.maximum);
  const notices = input.slice(limit).map((_, index) => noticeAt(body, [...path, limit + index], "no-room", { limit }));
  put(body, path, input.slice(0, limit));
  return notices;
}

function fitValue(body: object, issue: Issue): Notice[] {
  const { path, input } = issue;
  if (issue.code === "too_big" && typeof input === "string") {
    const limit = Number(issue.maximum);
    // Some letters grow when they are normalized.
    put(body, path, shorten(composed(shorten(input, limit)), limit));
    return [noticeAt(body, path, "cut", { limit })];
  }
  if ((issue.code !== "too_big" && issue.code !== "too_small") || issue.origin !== "number") return [];
  const to = Number(issue.code === "too_big" ? issue.maximum : issue.minimum);
  put(body, path, to);
  return [noticeAt(body, path, "out-of-range", { from: Number(input), to })];
}

/** The paths that parsing dropped, since the schema does not know them. */
function stripped(before: unknown, after: unknown, path: Path): Path[] {
  if (!isObject(before) || !isObject(after)) return [];
  return Object.entries(before).flatMap(([key, value]) => {
    const within = [...path, Array.isArray(before) ? Number(key) : key];
    return Object.hasOwn(after, key) ? stripped(value, after[key], within) : [within];
  });
}

/** Names what is at a path of a command's body as a person would: by the thing that it is in, and its field. */
export function noticeAt(body: object, path: Path, code: NoticeCode, params: Notice["params"] = {}): Notice {
  const inList = path.findIndex((key) => typeof key === "number") + 1;
  const thing = inList > 0 ? at(body, path.slice(0, inList).join(".")) : undefined;
  const rest = path
    .slice(inList)
    .join(".")
    .replace(/^(sheet|npc)\./, "");
  const field = NoticeField.safeParse(rest).data ?? null;
  const name = [at(thing, "name"), field ? "" : rest].filter((part) => typeof part === "string" && part !== "");
  return notice({ name: name.join(" · ") || null, secret: at(thing, "identified") === false }, code, field, params);
}
