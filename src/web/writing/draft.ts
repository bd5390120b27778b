import { useRef, useState } from "react";
import type { Speaker } from "../../contract/command-parts.ts";
import type { Document } from "../../contract/document.ts";
import { plainText } from "../../contract/plain-text.ts";
import type { Audience } from "../../contract/primitives.ts";
import type { GameView } from "../../contract/views.ts";
import { newKey } from "../api/request.ts";

export interface Text {
  readonly document: Document;
  readonly note: string;
}

export interface PostDraft extends Text {
  readonly speaker: Speaker;
  readonly audience: Audience;
}

export interface Kept<Draft> {
  readonly draft: Draft;
  /** The request key under which this very draft is sent, however often and from whichever page load. */
  readonly key: string;
  readonly change: (change: Partial<Draft>) => void;
  readonly discard: () => void;
  readonly copy: Copy<Draft>;
}

interface Stored<Draft> extends Pick<Kept<Draft>, "draft" | "key"> {
  /** It has changed since the server last had it. */
  readonly unsaved: boolean;
  /** The keys under which the server may hold an earlier state of it. */
  readonly replaces: readonly string[];
}

/** This page's copy of a draft, as it is at the moment of asking. */
export interface Copy<Draft> {
  readonly get: () => Stored<Draft>;
  readonly set: (stored: Stored<Draft>) => void;
}

/** `subject` is the scene written in, or the post being edited. */
export function draftSlot(memberId: string, subject: string): string {
  return `tirada.draft.${memberId}.${subject}`;
}

/** The narration of an NPC turn is kept apart, so that the GM can post while she prepares it. */
export function narrationSlot({ me }: GameView, sceneId: string): string {
  return draftSlot(me.id, `${sceneId}.narration`);
}

/** A scene's draft. Narration that outlived its fight comes back as one, once no other is under way. */
export function postSlot(view: GameView, sceneId: string): string {
  const [post, narration] = [draftSlot(view.me.id, sceneId), narrationSlot(view, sceneId)];
  const leftOver = !view.fights.some(({ id }) => id === sceneId) && !hasDraft(post) && hasDraft(narration);
  return leftOver ? narration : post;
}

export function emptyText(): Text {
  return { document: { type: "doc", content: [{ type: "paragraph" }] }, note: "" };
}

export function isBlank({ document, note }: Text): boolean {
  return (plainText(document) + note).trim() === "" && document.content.every(({ type }) => type !== "picture");
}

export function hasDraft(slot: string): boolean {
  const stored = read<Text>(slot);
  return stored !== null && !isBlank(stored.draft);
}

function read<Draft>(slot: string): Stored<Draft> | null {
  return JSON.parse(localStorage.getItem(slot) ?? "null") as Stored<Draft> | null;
}

/** A draft is stored whole on every change, so its text is never found without its recipients. */
export function useDraft<Draft extends Text>(slot: string, fresh: Draft): Kept<Draft> {
  const [stored, setStored] = useState(
    () => read<Draft>(slot) ?? { draft: fresh, key: newKey(), unsaved: false, replaces: [] },
  );
  const latest = useRef(stored);
  return {
    draft: stored.draft,
    key: stored.key,
    copy: {
      get: () => latest.current,
      set: (next) => {
        const { key } = latest.current;
        latest.current = next;
        setStored(next);
        if ((read(slot)?.key ?? key) === key) localStorage.setItem(slot, JSON.stringify(next));
      },
    },
    change: (change) => {
      const draft = { ...latest.current.draft, ...change };
      // Tapping "reply" again must not make a new post of one that may already have arrived.
      if (JSON.stringify(draft) === JSON.stringify(latest.current.draft)) return;
      latest.current = { ...latest.current, draft, key: newKey(), unsaved: true };
      setStored(latest.current);
      localStorage.setItem(slot, JSON.stringify(latest.current));
    },
    // What has been written in the slot since, as from another tab, stays.
    discard: () => {
      if (read(slot)?.key === stored.key) localStorage.removeItem(slot);
    },
  };
}
