import type { FightView } from "../../../contract/fights/fight.ts";
import type { CharacterView, DecisionKind, GameView } from "../../../contract/game/views.ts";
import { inAskingOrder } from "../../../referee/options/decisions.ts";

/** The table waits for the player in these. */
export const AWAITED = ["initiative", "defend", "answer", "act"] as const;

type Status = (typeof AWAITED)[number] | "absent" | "forGm" | "holding" | "waiting" | "escaped" | "apart" | "ready";

const WANTED: Partial<Record<DecisionKind, Status>> = {
  initiative: "initiative",
  defence: "defend",
  action: "act",
  "companion-defence": "defend",
  "companion-action": "act",
  held: "holding",
};

/** Where a character stands: the first thing that is wanted of them, or else what they wait for. */
export function statusOf(
  view: GameView,
  { id, memberId, sheet }: CharacterView,
  fight: FightView | undefined,
): Status | null {
  const fighter = fight?.fighters.find(({ characterId }) => characterId === id);
  const decisions = view.decisions.filter(({ entry }) => !fighter || entry.sceneId === fight?.id);
  const [next] = inAskingOrder(decisions.filter(({ blocking, characterIds }) => blocking && characterIds.includes(id)));
  const awaits = (kind: DecisionKind): boolean =>
    decisions.some((each) => each.kind === kind && "characterId" in each.entry && each.entry.characterId === id);

  if (sheet?.track === "dead") return null;
  if (awaits("lethal")) return "forGm";
  if (next) return WANTED[next.kind] ?? "answer";
  if (awaits("proposal")) return "forGm";
  if (awaits("wait")) return "waiting";
  if (view.members.some((member) => member.id === memberId && member.absent)) return "absent";
  if (!fight) return null;
  return !fighter ? "apart" : fighter.escaped ? "escaped" : "ready";
}
