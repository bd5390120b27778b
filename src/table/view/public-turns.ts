import { DECISIONS } from "../../referee/options/decisions.ts";
import { find } from "../model/by-id.ts";
import type { GameState } from "../model/state.ts";
import { canSeeCharacter, canSeeDecision, ONLOOKER } from "../model/viewer.ts";

/** A scene waits for a character, or for the GM, and every member can see that it does. */
export interface PublicTurn {
  /** The same for as long as that scene waits for them, whatever for. */
  readonly key: string;
  readonly sceneId: string;
  /** Null for the GM. */
  readonly name: string | null;
  readonly deadline: number | null;
}

export function publicTurns(state: GameState): PublicTurn[] {
  const turns = new Map<string, PublicTurn>();
  for (const decision of Object.values(state.decisions)) {
    const { kind, entryId, characterIds, deadline } = decision;
    const sceneId = find(state.open, entryId)?.sceneId;
    if (sceneId === undefined || sceneId === state.logId) continue;
    if (!DECISIONS[kind].blocking || kind === "held" || !canSeeDecision(state, ONLOOKER, decision)) continue;
    const characters = characterIds.flatMap((id) => find(state.characters, id) ?? []);
    const known = characters.filter((character) => canSeeCharacter(ONLOOKER, character));
    for (const character of characterIds.length === 0 ? [null] : known) {
      const key = `${sceneId} ${character?.id ?? ""}`;
      const sooner = turns.get(key)?.deadline ?? null;
      if (sooner === null || (deadline !== null && deadline < sooner))
        turns.set(key, { key, sceneId, name: character?.sheet.name ?? null, deadline });
    }
  }
  return [...turns.values()];
}
