import type { TermsView } from "../../../contract/task.ts";
import type { NpcView, SceneView } from "../../../contract/views.ts";
import type { Stat } from "../../../rules/index.ts";
import type { CharacterWithSheet } from "../../game/people.ts";

/** The props of every form in which a player starts something. */
export interface Acting {
  readonly scene: SceneView;
  readonly character: CharacterWithSheet;
  readonly onClose: () => void;
}

/** The terms of a task that the GM has not rated: nothing is known of it but an NPC's level or hint (task.level). */
export function ownTerms(title: string, stat: Stat, npc?: NpcView): TermsView {
  const difficulty = npc?.level ?? null;
  const hint = npc?.hint ?? null;
  return {
    title,
    stat,
    difficulty,
    disclosure: difficulty !== null ? "open" : hint ? "hinted" : "secret",
    hint,
    sealed: false,
    initialCost: 0,
    circumstances: [],
    retry: "effort",
    npc: npc ? { id: npc.id, name: npc.name } : null,
  };
}
