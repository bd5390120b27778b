import type { FightView } from "../../contract/fights/fight.ts";
import type { DecisionKind, DecisionView, GameView } from "../../contract/game/views.ts";
import { type Asked, type Participant, participantOf } from "./action.ts";
import { inPlayOrder, isWaitedFor } from "./decisions.ts";

/** What the fighters among these owe in their scene. Closing the window applies the default of each. */
export function dueWithWindow<Decision extends Asked>(cast: readonly Participant<Decision>[]): Decision[] {
  const owed = cast.flatMap(({ fighting, owed }) => (fighting === "here" ? owed : []));
  return inPlayOrder([...new Set(owed)].filter(({ kind }) => isWaitedFor(kind)));
}

/** The same, from what a page holds. */
export function dueIn(view: GameView, { id }: FightView): DecisionView[] {
  return dueWithWindow(view.characters.map((character) => participantOf(view, id, character)));
}

const OWN_DEADLINE: readonly DecisionKind[] = ["intrusion", "offer", "join"];

/** Those of them that hold the window open. */
export function windowDecisions(view: GameView, fight: FightView): DecisionView[] {
  return dueIn(view, fight).filter(({ kind, deadline }) => deadline === fight.deadline && !OWN_DEADLINE.includes(kind));
}
