import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { CREATURE_COMMANDS } from "../../contract/creatures/commands.ts";
import type { NpcDetails } from "../../contract/creatures/npc.ts";
import { removeNpc } from "../ledger/apply.ts";
import { sight } from "../ledger/sightings.ts";
import { adjustment } from "../ledger/steps.ts";
import { combatantOf, whereabouts } from "../model/combatants.ts";
import type { Delta } from "../model/deltas.ts";
import type { Feature } from "../model/feature.ts";
import { visibleNpc } from "../model/lookup.ts";
import type { Npc } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";

export const CREATURES: Feature<typeof CREATURE_COMMANDS> = {
  handlers: {
    "create-npc": (tx, _actor, { npc }) => addNpc(tx, npc, "npc"),
    /** Changing a number of one that is in play is an adjustment, seen by those who could see that number. */
    "edit-npc"(tx, actor, { npcId, changes, reason }) {
      const before = visibleNpc(tx, actor, npcId);
      if (refused(before)) return before;
      const maxHealth = changes.maxHealth ?? before.maxHealth;
      const health = changes.health ?? Math.min(before.health, maxHealth);
      if (health > maxHealth) return { code: "over-maximum", field: "changes.health", params: { limit: maxHealth } };
      const after = { ...before, ...changes, health };
      const adjusted = before.known ? NUMBERS.filter((field) => after[field] !== before[field]) : [];
      if (adjusted.length > 0 && reason === "") return { code: "required", field: "reason" };

      tx.emit({ type: "npc-changed", id: npcId, changes: { ...changes, health } });
      shareWithGroup(tx, before, changes);
      // One that the GM herself shows is shown to all, unless it is in a fight.
      const afresh = after.known !== before.known;
      const sceneId = afresh && !combatantOf(tx.state, npcId) ? tx.state.logId : whereabouts(tx.state, before);
      sight(tx, npcId, sceneId, afresh);
      if (adjusted.length === 0) return null;
      const shown = (flag: "levelRevealed" | "healthRevealed"): boolean => after.known && before[flag] && after[flag];
      const secret = adjusted.filter(
        (field) =>
          field === "damage" || field === "armor" || !shown(field === "level" ? "levelRevealed" : "healthRevealed"),
      );
      const aimed = adjustment(before.health, health, before.maxHealth, maxHealth);
      const did = health - before.health;
      const applied: Delta[] =
        did || aimed.raises ? [{ kind: "health", step: tx.nextStep(), npcId, sceneId, aimed, did }] : [];
      const seen = secret.length < adjusted.length;
      return tx.add(
        { sceneId: seen ? sceneId : tx.state.logId, audience: seen ? "everyone" : [] },
        {
          kind: "edit",
          subject: { id: npcId, name: after.name },
          adjusted: true,
          reason,
          changes: adjusted.map((field) => ({ field, item: null, from: before[field], to: after[field] })),
          secret,
          applied,
        },
      ).id;
    },
    "remove-npc"(tx, actor, { npcId }) {
      const npc = visibleNpc(tx, actor, npcId);
      if (refused(npc)) return npc;
      removeNpc(tx, npcId);
      return null;
    },
  },
  cards: {},
};

/** A group acts as one, so its members keep the same attacks and traits. */
function shareWithGroup(
  tx: Transaction,
  npc: Npc,
  { attacks, traits }: { [Key in "attacks" | "traits"]?: Npc[Key] | undefined },
): void {
  if (!npc.group || !(attacks || traits)) return;
  const changes = { ...(attacks && { attacks }), ...(traits && { traits }) };
  for (const { id, group } of Object.values(tx.state.npcs))
    if (group?.id === npc.group.id && id !== npc.id) tx.emit({ type: "npc-changed", id, changes });
}

const NUMBERS = ["level", "health", "maxHealth", "damage", "armor"] as const;

/** `path` is that of the details within the command. */
export function addNpc(tx: Transaction, npc: NpcDetails & Pick<Npc, "group">, path: string): string | Refusal {
  if (Object.keys(tx.state.npcs).length >= LIMITS.npcs) return { code: "too-many", params: { limit: LIMITS.npcs } };
  if (npc.health > npc.maxHealth)
    return { code: "over-maximum", field: `${path}.health`, params: { limit: npc.maxHealth } };
  const id = tx.world.newId();
  const sightings = [{ sceneId: tx.state.logId, health: npc.health }] as const;
  tx.emit({
    type: "npc-created",
    npc: { ...npc, id, sightings, portraitId: null, effects: [], understoodBy: [] },
  });
  return id;
}
