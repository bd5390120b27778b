import type { Audience } from "../../../../contract/common/primitives.ts";
import type { GameView } from "../../../../contract/game/views.ts";
import { isBlank } from "../../../client/drafts/text.ts";
import { recipientsOf } from "../../../kit/forms/readers.ts";
import type { PostDraft } from "./draft.ts";

/** Whether taking on a post's recipients would show what is already written to someone it was not meant for. */
export function wouldWiden(view: GameView, draft: PostDraft, audience: Audience): boolean {
  const meant = draft.audience;
  if (meant === "everyone" || isBlank(draft)) return false;
  return audience === "everyone" || recipientsOf(view, audience).some((id) => !meant.includes(id));
}
