import type { DecisionKind, DecisionView, GameView } from "../../contract/game/views.ts";

/** What holds a scene up, in the order of play. A roll that is held asks nothing more of its player, so it is last. */
const PLAY_ORDER: readonly DecisionKind[] = [
  "intrusion",
  "reroll",
  "attack-effect",
  "ally-reroll",
  "intercept",
  "initiative",
  "defence",
  "recovery",
  "join",
  "offer",
  "action",
  "held",
];

/** What the viewer's characters owe in a scene, the next thing first. */
export function owedIn({ decisions }: GameView, sceneId: string): DecisionView[] {
  return PLAY_ORDER.flatMap((next) =>
    decisions.filter(({ kind, mine, entry }) => kind === next && mine && entry.sceneId === sceneId),
  );
}

export function actionOf(view: GameView, sceneId: string, characterId: string): DecisionView | undefined {
  return askedIn(view, sceneId, characterId).find(({ kind }) => kind === "action");
}

/** What a character has to meet before they may act. */
export function threatsTo(view: GameView, sceneId: string, characterId: string): DecisionView[] {
  return askedIn(view, sceneId, characterId).filter(
    ({ kind }) => kind === "initiative" || kind === "intercept" || kind === "defence",
  );
}

function askedIn({ decisions }: GameView, sceneId: string, characterId: string): DecisionView[] {
  return decisions.filter(({ entry, characterIds }) => entry.sceneId === sceneId && characterIds.includes(characterId));
}
