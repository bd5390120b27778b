import type { DecisionView, GameView } from "../../contract/game/views.ts";
import { owedIn } from "../../referee/options/decisions.ts";

export interface Owed {
  readonly view: GameView;
  readonly decision: DecisionView;
  /** What else its character owes in the same fight, in the order of play. One visit settles it all. */
  readonly rest: readonly DecisionView[];
}

function owedAt(view: GameView): Owed[] {
  const turns = view.fights.flatMap(({ id, fighters }) =>
    fighters.map(({ characterId }) =>
      owedIn(view, id).filter(({ kind, characterIds }) => kind !== "held" && characterIds.includes(characterId)),
    ),
  );
  const later = turns.flatMap((turn) => turn.slice(1));
  // One who holds a roll has made their move.
  return view.decisions
    .filter((decision) => decision.mine && decision.kind !== "held" && !later.includes(decision))
    .map((decision) => ({ view, decision, rest: turns.find(([first]) => first === decision)?.slice(1) ?? [] }));
}

/** My decisions in these games: what holds a table up first, then the nearest running deadline, then the oldest. */
export function owedInGames(views: readonly GameView[]): Owed[] {
  const due = ({ view, decision }: Owed): number =>
    (view.header.pausedAt === null ? decision.deadline : null) ?? Number.MAX_SAFE_INTEGER;
  return views
    .flatMap(owedAt)
    .sort(
      (a, b) =>
        Number(b.decision.blocking) - Number(a.decision.blocking) ||
        due(a) - due(b) ||
        a.decision.entry.at - b.decision.entry.at,
    );
}
