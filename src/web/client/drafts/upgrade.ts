import type { GameView } from "../../../contract/game/views.ts";
import type { Notes } from "../../../contract/site/finding.ts";
import { newKey } from "../request.ts";
import { type Copy, copyOf, isSaved, NOTHING } from "./copy.ts";
import { NOTES, unpack } from "./remote.ts";
import type { Shelf, Storing } from "./shelf.ts";
import { isBlank, type Text } from "./text.ts";

// Release 0.1.0 kept each kind of draft in its own way. Nothing else knows those shapes.

interface OldPost {
  readonly draft: Text;
  readonly key: string;
  readonly unsaved: boolean;
  readonly replaces: readonly string[];
}

interface OldNotes {
  readonly text: string;
  readonly base: Notes;
  readonly sent: string | null;
}

type Named = readonly [name: string, copy: Copy];

function unsaved(value: unknown): Copy {
  return { ...copyOf(NOTHING), key: newKey(), value };
}

/** It keeps its key, under which it may already have been posted. */
function post({ draft, key, unsaved, replaces }: OldPost): Copy {
  const version = { key, value: isBlank(draft) ? null : draft };
  return unsaved ? { ...copyOf(NOTHING), ...version, offered: version, earlier: replaces } : copyOf(version);
}

function notes({ text, base, sent }: OldNotes): Copy {
  const offered = sent === null ? null : { key: newKey(), value: sent };
  return { ...unsaved(text), base: { key: String(base.revision), value: base.text }, offered };
}

function upgraded(key: string, text: string, { fights }: GameView): Named | null {
  const [, kind, , subject, ...rest] = key.split(".");
  const detail = rest.join(".");
  if (kind === "notes") return [NOTES, notes(unpack(text))];
  if (kind === "sheet") return [["sheet", subject, ...rest].join("."), unsaved({ ...unpack<object>(text), from: {} })];
  if (rest.length > 1) return [`words.${subject}.${detail}`, unsaved(text)];
  if (detail === "") return [`post.${subject}`, post(unpack(text))];
  if (detail === "narration") return [`narration.${subject}`, post(unpack(text))];
  if (detail === "plan") {
    const windowId = fights.find(({ id }) => id === subject)?.windowId;
    return windowId ? [`plan.${subject}`, unsaved({ windowId, plan: unpack<{ plan: unknown }>(text).plan })] : null;
  }
  const editedAt = detail === "null" ? null : Number(detail);
  return [`edit.${subject}`, unsaved({ ...unpack<OldPost>(text).draft, editedAt })];
}

/** Moves the drafts under these keys to the shelf. One that would overwrite unsaved text is left for a later visit. */
export function upgradeDrafts(storage: Storing, keys: readonly string[], view: GameView, shelf: Shelf): void {
  // Of two edits of one post, that of its later version comes first.
  const order = (key: string): number => Number(key.split(".").at(-1)) || 0;
  const done = new Set<string>();
  for (const key of [...keys].sort((one, other) => order(other) - order(one))) {
    const text = storage.getItem(key);
    const [name, copy] = (text && readable(() => upgraded(key, text, view))) || [];
    if (name && copy && !done.has(name)) {
      const there = shelf.get({ gameId: view.id, name });
      if (there && !isSaved(there)) continue;
      storage.removeItem(key);
      shelf.put({ gameId: view.id, name }, copy);
      done.add(name);
    } else storage.removeItem(key);
  }
}

function readable(read: () => Named | null): Named | null {
  try {
    return read();
  } catch {
    return null;
  }
}
