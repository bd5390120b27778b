import { useState } from "react";
import type { Roller } from "../../../contract/plan/roll.ts";
import { draftSlot } from "../../writing/draft.ts";

interface Narration {
  readonly text: string;
  /** It was typed on an earlier visit to the form. */
  readonly restored: boolean;
  readonly change: (text: string) => void;
  readonly discard: () => void;
}

/** The words that go with a roll. They stay on this device, under the form's title, until it is sent. */
export function useNarration({ view, sceneId, character }: Roller, title: string): Narration {
  const [slot] = useState(() => draftSlot(view.me.id, `${sceneId}.${character.id}.${title}`));
  const [found] = useState(() => localStorage.getItem(slot) ?? "");
  const [text, setText] = useState(found);
  const discard = (): void => localStorage.removeItem(slot);
  return {
    text,
    restored: found !== "",
    change: (next) => {
      setText(next);
      if (next.trim()) localStorage.setItem(slot, next);
      else discard();
    },
    discard,
  };
}
