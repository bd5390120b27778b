import { get, type Npc, type Sighting } from "../state.ts";
import type { Turn } from "../turn.ts";

// What befalls an NPC in one scene leaves no trace for those who cannot see that scene.

/** Those in a scene see an NPC as it now is. With `afresh`, whoever else had seen it forgets it. */
export function sight(turn: Turn, npcId: string, where: string, afresh = false): void {
  const { logId, npcs } = turn.state;
  const { health, sightings: before } = get(npcs, npcId);
  const sceneId = vantage(turn, where);
  const others = afresh || sceneId === logId ? [] : before.filter((sighting) => sighting.sceneId !== sceneId);
  const sightings: Npc["sightings"] = [{ sceneId, health }, ...others];
  if (JSON.stringify(sightings) !== JSON.stringify(before))
    turn.emit({ type: "npc-changed", id: npcId, changes: { sightings } });
}

function vantage({ state }: Turn, sceneId: string): string {
  const scene = state.scenes[sceneId];
  return scene && (scene.hidden || scene.cast !== "everyone") ? sceneId : state.logId;
}

/** After a correction, each scene knows it as the last thing that befell it there now leaves it. */
export function sightAgain(turn: Turn, npcId: string, seen: readonly Sighting[]): void {
  const { health, sightings: before } = get(turn.state.npcs, npcId);
  const [latest, ...others] = before;
  const corrected = others.map((old) => ({
    ...old,
    health: seen.findLast(({ sceneId }) => vantage(turn, sceneId) === old.sceneId)?.health ?? old.health,
  }));
  const sightings: Npc["sightings"] = [{ ...latest, health }, ...corrected];
  if (JSON.stringify(sightings) !== JSON.stringify(before))
    turn.emit({ type: "npc-changed", id: npcId, changes: { sightings } });
}

/** An NPC appears in a scene. One that was hidden becomes known there, and nowhere else. */
export function reveal(turn: Turn, npcId: string, sceneId: string): void {
  const { known } = get(turn.state.npcs, npcId);
  if (!known) turn.emit({ type: "npc-changed", id: npcId, changes: { known: true } });
  sight(turn, npcId, sceneId, !known);
}
