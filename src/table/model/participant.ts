import type { Participant } from "../../referee/options/action.ts";
import type { NpcPart } from "../../referee/options/roster.ts";
import { combatantOf, fightOf } from "./combatants.ts";
import { type Decision, type GameState, get, type Npc } from "./state.ts";
import type { Transaction } from "./transaction.ts";

/** A character as they stand in a scene, for the referee's options. */
export function participant(tx: Transaction, id: string, sceneId: string): Participant<Decision> {
  const { sheet, effects } = get(tx.state.characters, id);
  const fight = fightOf(tx.state, id);
  return {
    id,
    name: sheet.name,
    track: sheet.track,
    effects,
    fighting: fight ? (fight.id === sceneId ? "here" : "elsewhere") : null,
    interposed: fight?.id === sceneId && get(fight.combatants, id).interposedIn === fight.windowId,
    owed: Object.values(tx.state.decisions).filter(
      ({ characterIds, entryId }) => characterIds.includes(id) && tx.entry(entryId)?.sceneId === sceneId,
    ),
  };
}

/** The same for an NPC. */
export function partOf(state: GameState, { id, name, kind, health, effects }: Npc): NpcPart {
  return { name, kind, fallen: health === 0, effects, combatant: combatantOf(state, id) };
}
