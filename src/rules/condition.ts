import type { RuleId } from "./ids.ts";
import type { Modifier } from "./modifiers.ts";

/**
 * What a condition bears on. A PC's `action` and `defence` are their own rolls; an NPC's `attack` and `deed` (any other
 * action) are met by a PC's roll, and so is whatever is tried `against` it.
 */
export type Bearing = "action" | "defence" | "attack" | "deed" | "against";

/** Steps on the PC's roll: what hinders an NPC eases the PC by as much. */
const CONDITION_RULES = {
  guard: { rule: "fight.guard", steps: { defence: -1 } },
  dazed: { rule: "damage.condition", steps: { action: 1, defence: 1, attack: -1, deed: -1, against: -1 } },
  stunned: { rule: "damage.condition", steps: {} },
  distracted: { rule: "team.distract", steps: { attack: -1 } },
  exposed: { rule: "team.draw", steps: { defence: 1 } },
  pincered: { rule: "team.pincer", steps: { attack: -1, deed: -1 } },
  pinned: { rule: "team.covering-fire", steps: { attack: -1 } },
  helped: { rule: "team.help", steps: {} },
  unbound: { rule: "fight.range", steps: {} },
} as const satisfies Record<string, { rule: RuleId; steps: Partial<Record<Bearing, number>> }>;

export type ConditionKind = keyof typeof CONDITION_RULES;
export const CONDITION_KINDS = Object.keys(CONDITION_RULES) as readonly ConditionKind[];

export function conditionRule(kind: ConditionKind): RuleId {
  return CONDITION_RULES[kind].rule;
}

/** Several conditions of one kind count as one. */
export function conditionModifiers(kinds: readonly ConditionKind[], bearing: Bearing): Modifier[] {
  return [...new Set(kinds)].flatMap((detail): Modifier[] => {
    const { rule, steps }: { rule: RuleId; steps: Partial<Record<Bearing, number>> } = CONDITION_RULES[detail];
    const amount = steps[bearing];
    return amount === undefined ? [] : [{ rule, kind: "step", amount, detail }];
  });
}
