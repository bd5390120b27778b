import {
  canTradeRecovery,
  evenSplit,
  moveTrack,
  type PerStat,
  perStat,
  restore,
  STATS,
  TRACK,
  takeDamage,
  trackAfter,
  type Vitals,
} from "../../rules/index.ts";
import type { Entry } from "../model/cards.ts";
import type { Adjustment, Delta, Moved, Step, VitalsChange } from "../model/deltas.ts";

// What a blow, a cost or a heal does depends on how its holder stands, so each is kept as what it set out to do. Steps
// are numbered across the game, and kept on the card of their action.

export function isStep(delta: Delta): delta is Step {
  return delta.kind === "vitals" || delta.kind === "health";
}

export function deltasOf(entry: Entry): readonly Delta[] {
  if ("consequences" in entry) return [...entry.applied, ...entry.consequences];
  return "applied" in entry ? entry.applied : [];
}

export function stepsOf(entry: Entry): Step[] {
  return deltasOf(entry).filter(isStep);
}

export function withDeltas<Card extends Entry>(card: Card, change: (deltas: readonly Delta[]) => Delta[]): Card {
  if ("consequences" in card)
    return { ...card, applied: change(card.applied), consequences: change(card.consequences) };
  return "applied" in card ? { ...card, applied: change(card.applied) } : card;
}

export function adjustment(from: number, to: number, maxFrom: number, maxTo: number): Adjustment {
  // A number that fell only because its maximum did has not been adjusted itself.
  const by = to === Math.min(from, maxTo) ? 0 : to - from;
  const atEnd = by !== 0 && (to === 0 || (to === maxTo && maxTo === maxFrom));
  return { by, to: atEnd ? to : null, raises: maxTo - maxFrom };
}

export function adjusted(now: number, max: number, { by, to }: Pick<Adjustment, "by" | "to">): number {
  return Math.min(max, Math.max(0, to ?? now + by));
}

/** `maxPools` are as the step leaves them. */
export function afterStep(vitals: Vitals, maxPools: PerStat, aimed: VitalsChange): Vitals {
  const { pools, track } = vitals;
  switch (aimed.kind) {
    case "cost": {
      const { stat, points } = aimed;
      return { pools: { ...pools, [stat]: adjusted(pools[stat], maxPools[stat], { by: -points, to: null }) }, track };
    }
    case "strain":
      return { pools, track: moveTrack(track, aimed.steps) };
    case "blow": {
      const hurt = takeDamage(vitals, aimed.points, aimed.against, aimed.steps);
      return aimed.spare && hurt.track === "dead" && track !== "dead" ? { ...hurt, track: "debilitated" } : hurt;
    }
    case "heal":
      return restore(vitals, maxPools, aimed.split);
    case "rest":
      return restore(vitals, maxPools, evenSplit(pools, maxPools, aimed.points));
    case "trade":
      return canTradeRecovery(vitals) ? { pools, track: moveTrack(track, -1) } : vitals;
    case "adjust": {
      const after = perStat((stat) => adjusted(pools[stat], maxPools[stat], aimed.pools[stat] ?? { by: 0, to: null }));
      return { pools: after, track: aimed.track ?? trackAfter(vitals, after) };
    }
  }
}

export function moved(before: Vitals, after: Vitals): Moved {
  const all = [
    ...STATS.map((stat) => [stat, after.pools[stat] - before.pools[stat]] as const),
    ["track", TRACK.indexOf(after.track) - TRACK.indexOf(before.track)] as const,
  ];
  return Object.fromEntries(all.filter(([, amount]) => amount !== 0));
}
