import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { FILE_FORMAT, NpcFile, PcFile } from "../../contract/formats/character-file.ts";
import type { Notice } from "../../contract/formats/notices.ts";
import type { CharacterView, NpcView } from "../../contract/game/views.ts";
import { type Draft, invalid, isObject, notice, TOO_MANY } from "./draft/draft.ts";

/** No list of the format lies deeper than the tasks of an effect within an ability's condition. */
const DEPTH = 10;
const NAMELESS = "?";
/** The same for every item, so that it tells nothing of any. */
const WITHHELD = ["name", "level", "text", "effects", "occultic", "depletion"];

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
  const { withheld: _, ...known } = item;
  return { ...known, name, level: 1, unstated: true };
}

// A file is made from a view, so it cannot hold more than whoever asks for it may see. Its schema strips the rest.

/** Null if the view has no sheet. */
export function pcFile({ sheet, items, gmNotes }: CharacterView): PcFile | null {
  if (!sheet || !items) return null;
  return PcFile.parse({
    ...FILE_FORMAT,
    kind: "pc",
    sheet,
    items: items.map((item) => ({ ...item, ...(item.known ?? { withheld: WITHHELD }) })),
    ...(gmNotes === null ? {} : { gmNotes }),
  });
}

/** Null unless the view is the GM's. */
export function npcFile(view: NpcView): NpcFile | null {
  const { secrets, health } = view;
  if (!secrets || !health) return null;
  return NpcFile.parse({
    ...FILE_FORMAT,
    kind: "npc",
    npc: { ...view, ...secrets, health: health.now, maxHealth: health.max },
  });
}
