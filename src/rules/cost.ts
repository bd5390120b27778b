export interface CostInput {
  /** Levels of Effort, whatever they are spent on. */
  readonly effort: number;
  readonly initialCost: number;
  readonly abilityCost: number;
  readonly armorCost: number;
  readonly impaired: boolean;
  readonly edge: number;
  readonly edgeOnTotal: boolean;
}

/** What an action asks of its Pool: `total` is the three costs less `edge`. */
export interface Price {
  readonly effort: number;
  readonly initial: number;
  readonly ability: number;
  /** The part of the character's Edge that was of use. */
  readonly edge: number;
  readonly total: number;
}

/** cost.effort */
function effortCost({ effort, impaired, armorCost }: CostInput): number {
  return effort === 0 ? 0 : 1 + effort * (2 + (impaired ? 1 : 0) + armorCost);
}

/** cost.initial, cost.edge */
export function priceOf(input: CostInput): Price {
  const [effort, initial, ability] = [effortCost(input), input.initialCost, input.abilityCost];
  const sum = effort + initial + ability;
  const edge = Math.min(input.edge, input.edgeOnTotal ? sum : Math.max(effort, initial, ability));
  return { effort, initial, ability, edge, total: sum - edge };
}
