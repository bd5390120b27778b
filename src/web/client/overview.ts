import type { DecisionView, GameView, SceneView } from "../../contract/game/views.ts";
import type { Game } from "../../contract/site/api.ts";
import { owedIn } from "../../referee/options/decisions.ts";
import { paths } from "./paths.ts";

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

/** Where a game's card leads: to what is unread, the story before the log, or else to the game's page. */
export function wayIn({ view, unread }: Game): string {
  const sceneId = [...view.scenes.map(({ id }) => id), view.logId].find((id) => unread[id]);
  return sceneId ? paths.scene(view.id, sceneId) : paths.game(view.id);
}

/** The scene with something unread, or else the one that is held up. */
export function livelyScene({ view, unread }: Game): SceneView | undefined {
  const heldUp = ({ id }: SceneView): boolean =>
    view.decisions.some(({ blocking, entry }) => blocking && entry.sceneId === id);
  return view.scenes.find(({ id }) => unread[id]) ?? view.scenes.find(heldUp);
}

/** Where a visit to answer begins: at what is unread, if the scene's foot will ask for the answer anyway. */
export function visitFor(owed: Owed, unread: Game["unread"]): string {
  const { view, decision } = owed;
  const { sceneId } = decision.entry;
  const readFirst =
    unread[sceneId] && view.scenes.some(({ id }) => id === sceneId) && owedIn(view, sceneId).includes(decision);
  return readFirst ? paths.scene(view.id, sceneId) : wayTo(owed);
}

/** Where a decision is answered: a sheet's on the sheet, a project's in the workshop, and the rest at their cards, or on the game's page if that scene is closed to me. */
export function wayTo({ view, decision: { entry } }: Owed): string {
  if (entry.kind === "review") return paths.character(view.id, entry.character.id);
  if (entry.kind === "project") return paths.section(view.id, "workshop");
  const open = entry.sceneId === view.logId || view.scenes.some(({ id }) => id === entry.sceneId);
  return open ? paths.entry(view.id, entry.sceneId, entry.id) : paths.game(view.id);
}
