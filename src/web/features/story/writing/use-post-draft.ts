import { useReducer, useRef } from "react";
import type { SceneView } from "../../../../contract/game/views.ts";
import { emptyText, isBlank } from "../../../client/drafts/text.ts";
import { type Draft, useDraft } from "../../../client/drafts/use-draft.ts";
import { useTable } from "../../../client/table.tsx";
import type { PostDraft } from "./draft.ts";
import { useVoices } from "./speakers.ts";

export interface KeptPost extends Draft<PostDraft> {
  readonly draft: PostDraft;
  readonly change: (change: Partial<PostDraft>) => void;
}

/** The draft of that name, or a blank one in the viewer's likeliest voice. */
export function usePostDraft(scene: SceneView, name: string): KeptPost {
  const kept = useDraft<PostDraft>(useTable().view.id, name);
  const [voice] = useVoices(scene);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  // A blank draft is not stored. It keeps the recipients last shown, so that an emptied whisper never turns public.
  const blank = useRef<PostDraft>({
    ...emptyText(),
    speaker: voice?.speaker ?? { kind: "member" },
    audience: "everyone",
  });
  if (kept.value) blank.current = { ...kept.value, ...emptyText() };
  return {
    ...kept,
    draft: kept.value ?? blank.current,
    change: (change) => {
      const next = { ...(kept.latest() ?? blank.current), ...change };
      if (isBlank(next)) blank.current = next;
      kept.write(isBlank(next) ? null : next);
      redraw();
    },
  };
}
