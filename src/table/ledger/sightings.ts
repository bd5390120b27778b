import { get } from "../model/by-id.ts";
import type { Npc, Sighting } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";

// What happens to an NPC in one scene must not show to those who cannot see that scene, so each keeps its own sighting.

/** Those in a scene see an NPC as it now is. With `afresh`, whoever else had seen it forgets it. */
export function sight(tx: Transaction, npcId: string, where: string, afresh = false): void {
  const { logId, npcs } = tx.state;
  const { health, sightings: before } = get(npcs, npcId);
  const sceneId = vantage(tx, where);
  const others = afresh || sceneId === logId ? [] : before.filter((sighting) => sighting.sceneId !== sceneId);
  const sightings: Npc["sightings"] = [{ sceneId, health }, ...others];
  if (JSON.stringify(sightings) !== JSON.stringify(before))
    tx.emit({ type: "npc-changed", id: npcId, changes: { sightings } });
}

function vantage({ state }: Transaction, sceneId: string): string {
  const scene = state.scenes[sceneId];
  return scene && (scene.hidden || scene.cast !== "everyone") ? sceneId : state.logId;
}

/** After a correction, sets each scene's sighting to the health that the NPC now has after its last step there. */
export function sightAgain(tx: Transaction, npcId: string, seen: readonly Sighting[]): void {
  const { health, sightings: before } = get(tx.state.npcs, npcId);
  const [latest, ...others] = before;
  const corrected = others.map((old) => ({
    ...old,
    health: seen.findLast(({ sceneId }) => vantage(tx, sceneId) === old.sceneId)?.health ?? old.health,
  }));
  const sightings: Npc["sightings"] = [{ ...latest, health }, ...corrected];
  if (JSON.stringify(sightings) !== JSON.stringify(before))
    tx.emit({ type: "npc-changed", id: npcId, changes: { sightings } });
}

/** An NPC appears in a scene. One that was hidden becomes known there, and nowhere else. */
export function reveal(tx: Transaction, npcId: string, sceneId: string): void {
  const { known } = get(tx.state.npcs, npcId);
  if (!known) tx.emit({ type: "npc-changed", id: npcId, changes: { known: true } });
  sight(tx, npcId, sceneId, !known);
}
