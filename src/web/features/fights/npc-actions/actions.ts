import { LIMITS } from "../../../../contract/common/limits.ts";
import type { CreatureAttack } from "../../../../contract/creatures/attack.ts";
import type { NpcAction } from "../../../../contract/fights/fight.ts";
import { mannerOf, PLAIN_MANNER } from "../../../../referee/fights/manner.ts";
import { same } from "../../../../referee/text/same.ts";
import { blankFaults, numberFaults } from "../../../kit/forms/faults.ts";
import type { Problem } from "../../../ui/problems.ts";

export type NpcAttack = Extract<NpcAction, { kind: "attack" }>;

export const ACTION_KINDS = ["attack", "move", "flee", "surrender", "clash", "other"] as const;

export function attackWith(attack: CreatureAttack, npcId: string, characterIds: string[]): NpcAttack {
  const use = { interceptorId: null, situations: [], surprise: null };
  return { kind: "attack", npcId, label: attack.name, characterIds, ...mannerOf(attack), ...use };
}

export function plainAttack(npcId: string, characterIds: string[]): NpcAttack {
  return attackWith({ ...PLAIN_MANNER, name: "" }, npcId, characterIds);
}

/** Whether an action is that attack as its creature keeps it. */
export function usesAttack(action: NpcAction, attack: CreatureAttack): boolean {
  if (action.kind !== "attack") return false;
  return action.label.trim().slice(0, LIMITS.name) === attack.name && same(mannerOf(action), mannerOf(attack));
}

export function aimedAt({ spread: _spread, ...attack }: NpcAttack, characterIds: string[]): NpcAttack {
  return { ...attack, characterIds };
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
      return [
        ...blankFaults(`${path}.characterIds`, action.characterIds),
        ...numberFaults(path, withoutEffects(action)),
      ];
    case "clash":
      return blankFaults(`${path}.targetId`, action.targetId);
    case "other":
      return blankFaults(`${path}.label`, action.label);
    default:
      return [];
  }
}

/** An effect's amount may be negative, and its editor checks it. */
function withoutEffects({ minimum, blow, second }: NpcAttack): object {
  return { minimum, blow: { damage: blow.damage }, second: { damage: second?.damage } };
}
