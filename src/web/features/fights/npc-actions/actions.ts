import type { Blow } from "../../../../contract/creatures/attack.ts";
import type { NpcAction } from "../../../../contract/fights/fight.ts";
import { blankFaults, numberFaults } from "../../../kit/forms/faults.ts";
import type { Problem } from "../../../ui/problems.ts";

export type NpcAttack = Extract<NpcAction, { kind: "attack" }>;

export const ACTION_KINDS = ["attack", "move", "flee", "surrender", "clash", "other"] as const;

export const PLAIN_BLOW: Blow = { stat: "speed", damage: null, kind: "might", trackSteps: 0, inflicts: null };

export function plainAttack(npcId: string, characterIds: string[]): NpcAttack {
  return {
    kind: "attack",
    npcId,
    interceptorId: null,
    label: "",
    characterIds,
    area: false,
    minimum: 0,
    ranged: false,
    situations: [],
    blow: PLAIN_BLOW,
    second: null,
    surprise: null,
  };
}

export function blankAction(kind: NpcAction["kind"], npcId: string): NpcAction {
  const actor = { npcId, interceptorId: null };
  switch (kind) {
    case "attack":
      return plainAttack(npcId, []);
    case "clash":
      return { ...actor, kind, targetId: "", winnerId: null };
    case "move":
      return { ...actor, kind, distance: "immediate" };
    default:
      return { ...actor, kind, label: "" };
  }
}

export function actionFaults(path: string, action: NpcAction): Problem[] {
  switch (action.kind) {
    case "attack":
      return [...blankFaults(`${path}.characterIds`, action.characterIds), ...numberFaults(path, action)];
    case "clash":
      return blankFaults(`${path}.targetId`, action.targetId);
    case "other":
      return blankFaults(`${path}.label`, action.label);
    default:
      return [];
  }
}
