import { find, type Item, understands } from "../state.ts";
import type { Turn } from "../turn.ts";
import type { Delta } from "./delta.ts";

/** action.identify: a character comes to understand a device, an NPC or an item, or with `understood` false no longer does. */
export function setUnderstood(turn: Turn, characterId: string, deviceId: string, understood: boolean): Delta[] {
  const changed = (ids: readonly string[]): string[] =>
    understood ? [...ids, characterId] : ids.filter((id) => id !== characterId);
  const npc = find(turn.state.npcs, deviceId);
  const carrier = Object.values(turn.state.characters).find(({ items }) => items.some(({ id }) => id === deviceId));
  const device = npc ?? carrier?.items.find(({ id }) => id === deviceId);
  if (!device || device.understoodBy === "everyone" || understands(device, characterId) === understood) return [];

  const understoodBy = changed(device.understoodBy);
  if (carrier) {
    const items = carrier.items.map((item): Item => (item.id === deviceId ? { ...item, understoodBy } : item));
    turn.emit({ type: "character-changed", id: carrier.id, changes: { items } });
  } else turn.emit({ type: "npc-changed", id: deviceId, changes: { understoodBy } });
  return understood ? turn.did({ kind: "understood", characterId, deviceId }) : [];
}
