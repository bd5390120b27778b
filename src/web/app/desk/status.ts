import type { FightView } from "../../../contract/fights/fight.ts";
import type { CharacterView, DecisionKind, GameView } from "../../../contract/game/views.ts";

/** The table waits for the player in these. */
export const AWAITED = ["initiative", "defend", "answer", "act"] as const;

type Status = (typeof AWAITED)[number] | "absent" | "forGm" | "holding" | "waiting" | "escaped" | "apart" | "ready";

/** Where a character stands: the first thing that is wanted of them, or else what they wait for. */
export function statusOf(
  view: GameView,
  { id, memberId, sheet }: CharacterView,
  fight: FightView | undefined,
): Status | null {
  const fighter = fight?.fighters.find(({ characterId }) => characterId === id);
  const decisions = view.decisions.filter(({ entry }) => !fighter || entry.sceneId === fight?.id);
  const owed = decisions
    .filter(({ blocking, characterIds }) => blocking && characterIds.includes(id))
    .map(({ kind }) => kind);
  const awaits = (kind: DecisionKind): boolean =>
    decisions.some((each) => each.kind === kind && "characterId" in each.entry && each.entry.characterId === id);

  if (sheet?.track === "dead") return null;
  if (awaits("lethal")) return "forGm";
  if (owed.includes("initiative")) return "initiative";
  if (owed.includes("defence")) return "defend";
  if (owed.some((kind) => kind !== "action" && kind !== "held")) return "answer";
  if (owed.includes("action")) return "act";
  if (owed.includes("held")) return "holding";
  if (awaits("proposal")) return "forGm";
  if (awaits("wait")) return "waiting";
  if (view.members.some((member) => member.id === memberId && member.absent)) return "absent";
  if (!fight) return null;
  return !fighter ? "apart" : fighter.escaped ? "escaped" : "ready";
}
