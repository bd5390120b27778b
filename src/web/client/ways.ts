import type { SceneView } from "../../contract/game/views.ts";
import type { Game } from "../../contract/site/api.ts";
import { owedIn } from "../../referee/options/decisions.ts";
import type { Owed } from "./overview.ts";
import { paths } from "./paths.ts";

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

/** Where to go to answer a decision: to the unread entries first, if the scene's footer will ask for the answer anyway. */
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
