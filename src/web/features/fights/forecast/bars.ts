/** As many as can be labelled on a phone. */
const MOST_BARS = 9;

/** The fights that lasted from `from` to `to` rounds. */
export interface Bar {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

/** Bars of equal width, from the shortest fight to the longest. `counts` is by number of rounds. */
export function barsOf(counts: readonly number[]): Bar[] {
  const shortest = counts.findIndex((count) => count > 0);
  if (shortest < 0) return [];
  const span = counts.length - shortest;
  const width = Math.ceil(span / MOST_BARS);
  return Array.from({ length: Math.ceil(span / width) }, (_, index) => {
    const from = shortest + index * width;
    const within = counts.slice(from, from + width);
    return { from, to: from + within.length - 1, count: total(within) };
  });
}

/** The number of rounds within which this share of the fights ended. */
export function endedWithin(counts: readonly number[], share: number): number {
  return counts.findIndex((_, rounds) => total(counts.slice(0, rounds + 1)) >= share * total(counts));
}

function total(counts: readonly number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}
