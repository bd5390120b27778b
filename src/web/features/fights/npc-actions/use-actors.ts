import type { Named } from "../../../../contract/common/primitives.ts";
import type { NpcDetails } from "../../../../contract/creatures/npc.ts";
import type { NpcView } from "../../../../contract/game/views.ts";
import { arrivalId } from "../../../../referee/fights/arrivals.ts";
import { combatantIn, fightAt } from "../../../../referee/fights/combatants.ts";
import { actorsIn, type Timing } from "../../../../referee/options/npcs.ts";
import { useWholeTable } from "../../../client/table.tsx";
import { detailsOf } from "../../creatures/details.ts";
import { NO_FOES } from "../plan/plan.ts";
import { useDrafted } from "../plan/use-drafted.ts";
import { useArrivals } from "../plan/use-plan.ts";

/** An NPC that can act, whether it exists or arrives with the turn. */
export interface Actor extends Named {
  readonly group?: Named;
  readonly npc: NpcDetails;
  /** It is against the party. */
  readonly hostile: boolean;
  /** For one that is still to be made, its place among the plan's groups. */
  readonly arrivesIn?: number;
}

export function useActors(sceneId: string, timing: Timing): Actor[] {
  const { view } = useWholeTable();
  const { drafted } = useDrafted(sceneId);
  const arrivals = useArrivals(sceneId);
  const { existing, groups } = (timing === "turn" && drafted?.foes) || NO_FOES;
  const asActor = (npc: NpcView): Actor => {
    const { id, name, group } = npc;
    const part = existing.find(({ npcId }) => npcId === id) ?? combatantIn(fightAt(view, sceneId), id);
    return { id, name, ...(group && { group }), npc: detailsOf(npc), hostile: (part?.side ?? "foes") === "foes" };
  };
  const coming = groups.flatMap(({ npc, count, side = "foes" }, index) => {
    const ids = Array.from({ length: count }, (_, member) => arrivalId(index, member));
    const group = count > 1 && { id: `new-${index}`, name: npc.name };
    return arrivals
      .filter(({ id }) => ids.includes(id))
      .map((arrival): Actor => ({ ...arrival, ...(group && { group }), hostile: side === "foes", arrivesIn: index }));
  });
  return [...actorsIn(view, sceneId, timing, existing).map(asActor), ...coming];
}
