import type { Audience } from "../../../../contract/common/primitives.ts";
import type { GameView } from "../../../../contract/game/views.ts";
import type { Speaker } from "../../../../contract/story/document.ts";
import { useStored } from "../../../client/drafts/device.tsx";
import type { Text } from "../../../client/drafts/text.ts";

/** It is stored whole, so its text is never found without its recipients. */
export interface PostDraft extends Text {
  readonly speaker: Speaker;
  readonly audience: Audience;
}

/** The narration of an NPC turn is kept apart, so that the GM can post while she prepares it. */
export function narrationName(sceneId: string): string {
  return `narration.${sceneId}`;
}

/** A scene's draft. Narration that outlived its fight comes back as one, once no other is under way. */
export function useSceneDraft(view: GameView, sceneId: string): { readonly name: string; readonly begun: boolean } {
  const [post, narration] = [`post.${sceneId}`, narrationName(sceneId)];
  const posting = Boolean(useStored(view.id, post)?.value);
  const leftOver = Boolean(useStored(view.id, narration)?.value) && !view.fights.some(({ id }) => id === sceneId);
  return { name: leftOver && !posting ? narration : post, begun: posting || leftOver };
}
