import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { FILE_FORMAT } from "../../contract/formats/character-file.ts";
import type { Notice } from "../../contract/formats/notices.ts";
import { type Draft, invalid, notice, TOO_MANY } from "./draft/draft.ts";
import { isObject } from "./draft/json.ts";

/** No list of the format lies deeper. */
const DEPTH = 4;
const NAMELESS = "?";

export function draftOwn(file: unknown): Draft | Refusal {
  const { format: _, version, kind, ...body } = isObject(file) ? file : {};
  if (typeof version === "number" && version > FILE_FORMAT.version) return { code: "file-newer", params: { version } };
  if (version !== FILE_FORMAT.version) return invalid("version");
  if (kind !== "pc" && kind !== "npc") return invalid("kind");
  if (hasLongList(body, DEPTH)) return TOO_MANY;

  const notices: Notice[] = [];
  if (kind === "npc" && isObject(body.npc))
    body.npc = { known: false, levelRevealed: false, healthRevealed: false, ...body.npc };
  if (kind === "pc" && Array.isArray(body.items)) body.items = body.items.map((item) => completed(item, notices));
  return { kind, source: "tirada", notices, body };
}

function hasLongList(value: unknown, depth: number): boolean {
  if (depth === 0 || !isObject(value)) return false;
  const parts = Object.values(value);
  return parts.length > LIMITS.fileEntries || parts.some((part) => hasLongList(part, depth - 1));
}

/** A player's file has no name or level for what they had not identified; the GM has those to fill in. */
function completed(item: unknown, notices: Notice[]): unknown {
  if (!isObject(item) || item.identified !== false || "name" in item || "level" in item) return item;
  const name = (typeof item.appearance === "string" && item.appearance.trim()) || NAMELESS;
  notices.push(notice({ name, secret: false }, "unidentified"));
  return { ...item, name, level: 1 };
}
