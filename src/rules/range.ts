/** fight.range: how far an attack reaches. */
export const RANGES = ["immediate", "short", "long"] as const;
export type Range = (typeof RANGES)[number];

/** There is no map: a foe is at one of these. `far` is 60 m, which only light gravity brings within reach. */
export const DISTANCES = [...RANGES, "far", "beyond"] as const;
export type Distance = (typeof DISTANCES)[number];

export const RANGE_METRES: Readonly<Record<Range, number>> = { immediate: 3, short: 15, long: 30 };

export function reaches(range: Distance, distance: Distance): boolean {
  return DISTANCES.indexOf(distance) <= DISTANCES.indexOf(range);
}

/** The distance after moving some bands away, or closer if negative. */
export function moved(distance: Distance, bands: number): Distance {
  return DISTANCES[Math.max(0, DISTANCES.indexOf(distance) + bands)] ?? "beyond";
}
