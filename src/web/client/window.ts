import type { FightView } from "../../contract/fights/fight.ts";
import type { DecisionKind, DecisionView, GameView } from "../../contract/game/views.ts";
import { fightOf } from "../../referee/rolls/foes.ts";

/** What a window can wait for, in the order of play. Offers and intrusions keep deadlines of their own. */
export const WINDOW_KINDS = [
  "reroll",
  "ally-reroll",
  "attack-effect",
  "recovery",
  "initiative",
  "intercept",
  "defence",
  "held",
  "action",
] as const satisfies DecisionKind[];

/** The decisions that hold a fight's window open. */
export function windowDecisions(view: GameView, fight: FightView): DecisionView[] {
  const open = view.decisions.filter(
    ({ entry, deadline, characterIds }) =>
      entry.sceneId === fight.id &&
      deadline === fight.deadline &&
      characterIds.some((id) => fightOf(view, fight.id, id)),
  );
  return WINDOW_KINDS.flatMap((kind) => open.filter((decision) => decision.kind === kind));
}
