import { LIMITS } from "../../contract/limits.ts";
import type { HeldDraft, SaveDraft } from "../../contract/writing.ts";
import { newKey } from "../api/request.ts";
import { type Copy, emptyText, isBlank, type PostDraft } from "./draft.ts";

/** A draft on the server that this page's did not grow from. The writer picks between them. */
export interface Rival {
  readonly key: string;
  readonly draft: PostDraft;
}

/** Asks the server for its draft, having offered it one if given. */
export type Exchange = (save?: SaveDraft) => Promise<HeldDraft>;

/** Takes on what another device did, unless something has been written here meanwhile. */
export async function pull(copy: Copy<PostDraft>, exchange: Exchange): Promise<void> {
  const { key, draft } = await exchange();
  const mine = copy.get();
  if (mine.unsaved) return;
  if (key !== null && draft) {
    if (key !== mine.key) adopt(copy, { key, draft });
  } else if (!isBlank(mine.draft)) {
    // With no key the server knows nothing of it, as after a restored backup, so it was not sent.
    if (key === null) copy.set({ ...mine, unsaved: true });
    else copy.set({ ...mine, draft: { ...mine.draft, ...emptyText() }, key: newKey() });
  }
}

export async function push(copy: Copy<PostDraft>, exchange: Exchange): Promise<Rival | null> {
  const { key, draft, replaces, unsaved } = copy.get();
  if (!unsaved) return null;
  // It may arrive though its answer does not.
  copy.set({ ...copy.get(), replaces: withKey(replaces, key) });
  const held = await exchange({ key, replaces: [...replaces], draft: isBlank(draft) ? null : draft });
  if (held.key !== key && held.key !== null && held.draft) return { key: held.key, draft: held.draft };
  const now = copy.get();
  copy.set({ ...now, replaces: [key], unsaved: now.key !== key });
  return null;
}

export function adopt(copy: Copy<PostDraft>, { key, draft }: Rival): void {
  copy.set({ key, draft, unsaved: false, replaces: [key] });
}

export function overrule(copy: Copy<PostDraft>, { key }: Rival): void {
  copy.set({ ...copy.get(), unsaved: true, replaces: [key] });
}

/** The first key is the last that the server confirmed, and outlives any number of failed tries. */
function withKey(keys: readonly string[], key: string): string[] {
  const [confirmed = key, ...tried] = new Set([...keys, key]);
  return [confirmed, ...tried.slice(1 - LIMITS.draftKeys)];
}
