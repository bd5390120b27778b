import type { NpcAction } from "../../../../contract/fights/fight.ts";
import type { GameView } from "../../../../contract/game/views.ts";
import { combatantIn, fightAt } from "../../../../referee/fights/combatants.ts";
import { mannerOf } from "../../../../referee/fights/manner.ts";
import { repeatTurn, spreadOver } from "../../../../referee/fights/turns.ts";
import { actorsIn } from "../../../../referee/options/npcs.ts";
import { companionsAt, targetsIn } from "../../../../referee/options/roster.ts";
import { NO_PLAN, type Plan } from "./plan.ts";

/** Whom an attack may go to unaimed. The debilitated are left alone while anyone else stands: killing is a choice. */
function standingTargets(view: GameView, sceneId: string): string[] {
  const scene = view.scenes.find(({ id }) => id === sceneId);
  if (!scene) return [];
  const all = targetsIn(view, scene);
  const up = [...all.filter(({ sheet }) => sheet?.track !== "debilitated"), ...companionsAt(view, scene)];
  return (up.length > 0 ? up : all).map(({ id }) => id);
}

/** A turn as it would be posted now: the GM's draft, or else the last one again. Play goes on while she prepares it. */
export function currentPlan(view: GameView, sceneId: string, drafted: Plan | null): Plan {
  const fight = fightAt(view, sceneId);
  const actorIds = actorsIn(view, sceneId, "turn", drafted?.foes.existing).map(({ id }) => id);
  const targetIds = standingTargets(view, sceneId);
  const npcs = new Map(view.npcs.map((npc) => [npc.id, npc]));
  if (drafted) {
    // A group goes on without its fallen. One who stood alone stays, for her to see that what she wrote cannot happen.
    const able = drafted.actions.filter(({ npcId }) => actorIds.includes(npcId) || !npcs.get(npcId)?.group);
    return { ...drafted, actions: spreadOver(able, targetIds) };
  }

  const asNowKept = (action: NpcAction): NpcAction => {
    if (action.kind !== "attack") return action;
    const kept = npcs.get(action.npcId)?.secrets?.attacks?.find(({ name }) => name === action.label);
    return kept ? { ...action, ...mannerOf(kept) } : action;
  };
  const rivals = view.npcs.map(({ id, group, fallen }) => {
    const part = combatantIn(fight, id);
    return { id, groupId: group?.id, side: part?.side, stands: !fallen && part?.status === "fighting" };
  });
  // One that has changed sides since has no more quarrel with the party.
  const last = (fight?.lastTurn ?? []).filter(
    ({ kind, npcId }) => kind !== "attack" || combatantIn(fight, npcId)?.side === "foes",
  );
  return { ...NO_PLAN, actions: repeatTurn(last.map(asNowKept), { actorIds, targetIds, npcs: rivals }) };
}
