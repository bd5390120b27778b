import type { Sheet } from "../../contract/characters/sheet.ts";
import type { Settings } from "../../contract/members/settings.ts";
import { isImpaired, type PerStat, priceTask, STATS, type Stat, type TaskInput } from "../../rules/index.ts";

export interface Cost {
  readonly stat: Stat;
  readonly cost: number;
}

export interface Costed {
  /** The resolver's input without the GM's secret modifiers, and at difficulty 0 if that is not known. */
  readonly task: TaskInput;
  /** What the abilities used on the roll take from the other Pools. */
  readonly sides: readonly Cost[];
}

/** What a sheet gives to anything paid from one of its Pools. */
export function poolInput(sheet: Sheet, settings: Settings, stat: Stat): Omit<TaskInput, "difficulty"> {
  return {
    effortLimit: sheet.effort,
    pool: sheet.pools[stat],
    edge: sheet.edge[stat],
    impaired: isImpaired(sheet.track),
    houseRules: { edgeOnTotal: settings.edgeOnTotal, attackEffects: settings.attackEffects },
  };
}

/** cost.edge: Edge counts once an action, on the one cost where it saves most, whichever Pool that is in. */
export function withCosts(input: TaskInput, own: Stat, edge: PerStat, costs: readonly Cost[]): Costed {
  const pointsIn = (stat: Stat): number[] => costs.flatMap((each) => (each.stat === stat ? [each.cost] : []));
  const sum = (stat: Stat): number => pointsIn(stat).reduce((total, points) => total + points, 0);
  const largest = (stat: Stat): number => (input.houseRules?.edgeOnTotal ? sum(stat) : Math.max(0, ...pointsIn(stat)));

  const whole = { ...input, abilityCost: sum(own), edge: edge[own] };
  // The resolver takes the abilities for one cost, so it is told of no more Edge than a single cost can use.
  const usable = priceTask({ ...whole, abilityCost: largest(own) }).edge;
  const task = largest(own) < sum(own) ? { ...whole, edge: usable } : whole;

  const others = STATS.filter((stat) => stat !== own && sum(stat) > 0);
  const saving = (stat: Stat): number => Math.min(edge[stat], largest(stat));
  const [best] = others.filter((stat) => saving(stat) > usable).sort((a, b) => saving(b) - saving(a));
  return {
    task: best ? { ...task, edge: 0 } : task,
    sides: others.map((stat) => ({ stat, cost: sum(stat) - (stat === best ? saving(stat) : 0) })),
  };
}

export function totalCost(own: number, sides: readonly Cost[]): number {
  return sides.reduce((sum, { cost }) => sum + cost, own);
}
