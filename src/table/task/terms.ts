import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Rating } from "../../contract/rolls/task.ts";
import { difficultyOf } from "../../referee/rolls/own-task.ts";
import type { Terms } from "../entry.ts";
import { visibleNpc } from "../lookup.ts";
import { refused, type Turn } from "../turn.ts";
import type { Viewer } from "../view/viewer.ts";

/** task.declare, task.hint */
export function ratedTerms(turn: Turn, gm: Viewer, title: string, rating: Rating): Terms | Refusal {
  const npc = rating.npcId === null ? null : visibleNpc(turn, gm, rating.npcId, "rating.npcId");
  if (refused(npc)) return npc;
  if (npc && !npc.known) return { code: "npc-hidden", field: "rating.npcId", params: { name: npc.name } };
  const limit = Math.max(LIMITS.difficulty, (rating.action && difficultyOf(rating.action)) ?? 0);
  if (rating.difficulty > limit) return { code: "too-big", field: "rating.difficulty", params: { limit } };
  if (rating.difficulty === 0 && rating.armed?.difficulty === null) {
    return { code: "needs-difficulty", field: "rating.armed.difficulty" };
  }

  const wanted = rating.disclosure ?? turn.state.settings.disclosure;
  const hinted = wanted === "hinted" && rating.hint !== null;
  // action.ride: calling a ride routine says its difficulty aloud, unless the GM means to keep that from the rider.
  const plain = rating.action?.kind === "ride" && rating.difficulty === 0 && rating.disclosure !== "secret";
  const open = (wanted === "open" || plain) && !rating.sealed;
  return {
    title,
    stat: rating.stat,
    action: rating.action,
    difficulty: rating.difficulty,
    disclosure: open ? "open" : hinted ? "hinted" : "secret",
    hint: hinted ? rating.hint : null,
    sealed: rating.sealed,
    initialCost: rating.initialCost,
    circumstances: rating.circumstances,
    retry: rating.retry,
    npc: npc && { id: npc.id, name: npc.name },
  };
}
