import { type PerStat, perStat } from "./stats.ts";

// character.create

export const CREATION_POINTS = 6;

/** What a type gives to a new character. */
export interface TypeStats {
  readonly pools: PerStat;
  readonly edge: PerStat;
  /** Points of Edge that the player places. */
  readonly freeEdge: number;
  readonly cypherLimit: number;
}

/** Where the player puts the 6 points and the free Edge, and what descriptor and focus add to the Pools or take away. */
export interface CreationChoices {
  readonly points: PerStat;
  readonly edge: PerStat;
  readonly extra: PerStat;
}

export interface StartingStats {
  readonly tier: number;
  readonly effort: number;
  readonly maxPools: PerStat;
  readonly edge: PerStat;
  readonly cypherLimit: number;
}

export const DEFAULT_TYPES = {
  fighter: {
    pools: { might: 11, speed: 10, intellect: 7 },
    edge: { might: 1, speed: 1, intellect: 0 },
    freeEdge: 0,
    cypherLimit: 2,
  },
  adept: {
    pools: { might: 7, speed: 9, intellect: 12 },
    edge: { might: 0, speed: 0, intellect: 1 },
    freeEdge: 0,
    cypherLimit: 3,
  },
  "all-rounder": {
    pools: { might: 10, speed: 10, intellect: 10 },
    edge: { might: 0, speed: 0, intellect: 0 },
    freeEdge: 1,
    cypherLimit: 2,
  },
} as const satisfies Record<string, TypeStats>;

export function startingStats(type: TypeStats, { points, edge, extra }: CreationChoices): StartingStats {
  return {
    tier: 1,
    effort: 1,
    maxPools: perStat((stat) => type.pools[stat] + points[stat] + extra[stat]),
    edge: perStat((stat) => type.edge[stat] + edge[stat]),
    cypherLimit: type.cypherLimit,
  };
}
