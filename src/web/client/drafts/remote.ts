import type { Notes, SavedNotes } from "../../../contract/site/finding.ts";
import type { Drafts, HeldDraft, HeldForm } from "../../../contract/site/writing.ts";
import type { request } from "../request.ts";
import type { Copy, Held, Merge } from "./copy.ts";

// Where the server keeps each kind of draft. A draft's name starts with its kind, as in `post.SCENE`.

/** Private notes are the one kind that is never sent: saving them is all that there is to do. */
export const NOTES = "notes";

/** Drafts whose names start like this only record the state of this device's screen. */
export const ON_DEVICE = "screen.";

// JSON has no NaN, which is what an empty number field holds.
export function pack(value: unknown): string {
  return JSON.stringify(value, (_, part) => (Number.isNaN(part) ? { empty: true } : part));
}

export function unpack<Value>(text: string): Value {
  return JSON.parse(text, (_, part) => (part?.empty === true ? Number.NaN : part)) as Value;
}

function heldIn({ key, draft }: HeldDraft | HeldForm): Held {
  try {
    return { key, value: typeof draft === "string" ? unpack(draft) : draft };
  } catch {
    // Another program may keep any text there.
    return { key, value: null };
  }
}

function heldNotes({ revision, text }: Notes): Held {
  return { key: String(revision), value: text };
}

export async function fetchDrafts(ask: typeof request, gameId: string): Promise<Map<string, Held>> {
  const { drafts } = await ask<Drafts>("GET", `/games/${gameId}/drafts`);
  return new Map(drafts.map(({ name, taken, ...held }) => [name, { ...heldIn(held as HeldDraft), taken }]));
}

export async function fetchNotes(ask: typeof request, gameId: string): Promise<Map<string, Held>> {
  return new Map([[NOTES, heldNotes(await ask<Notes>("GET", `/games/${gameId}/notes`))]]);
}

/** Answers with what the server holds afterwards. */
export async function offer(ask: typeof request, gameId: string, name: string, copy: Copy): Promise<Held> {
  const { key, value, base, earlier } = copy;
  const game = `/games/${gameId}`;
  if (name === NOTES) {
    const notes = await ask<SavedNotes>("POST", `${game}/notes`, { text: value, revision: Number(base.key) });
    return { ...heldNotes(notes), taken: notes.saved && key ? [key] : [] };
  }
  const save = { key, replaces: base.key === null ? earlier : [base.key, ...earlier], continues: base.value !== null };
  const [kind, sceneId] = name.split(".");
  return heldIn(
    await (kind === "post" || kind === "narration"
      ? ask<HeldDraft>("POST", `${game}/scenes/${sceneId}/draft?purpose=${kind}`, { ...save, draft: value })
      : ask<HeldForm>("POST", `${game}/drafts`, { ...save, name, draft: value === null ? null : pack(value) })),
  );
}

/** How two devices' changes are joined without asking, if they can be. */
export async function mergeOf(name: string): Promise<Merge | undefined> {
  if (name !== NOTES) return undefined;
  const { merge } = await import("./merge.ts");
  return (base, mine, theirs) => merge(String(base ?? ""), String(mine), String(theirs));
}
