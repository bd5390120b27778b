import { useState } from "react";
import type { Roller } from "../../../referee/rolls/roll.ts";
import { type Draft, useDraft } from "../../client/drafts/use-draft.ts";
import { type Sending, useSending } from "../../client/drafts/use-sending.ts";

/** The words that go with a roll. They are kept under the form's title until it is sent. */
export function useNarration({ view, sceneId, character }: Roller, title: string): Draft<string> & Sending {
  const [name] = useState(`words.${sceneId}.${character.id}.${title}`);
  const draft = useSending(useDraft<string>(view.id, name));
  // It decides where the field stands, which must not change under the caret.
  const [restored, setRestored] = useState(false);
  if (draft.restored && !restored) setRestored(true);
  return { ...draft, restored };
}
