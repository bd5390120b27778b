import type { Chance } from "../../../../forecast/index.ts";
import type { Format } from "../../../ui/format.ts";

/** Never 0 % or 100 %: no number of fights could show that. */
export function shareText(share: number, { percent }: Pick<Format, "percent">): string {
  if (share < 0.01) return `<${percent(0.01)}`;
  return share > 0.99 ? `>${percent(0.99)}` : percent(share);
}

/** Rounded outward, so that it holds all of the interval. */
export function rangeText({ low, high }: Chance, { percent }: Pick<Format, "percent">): string {
  return `${Math.floor(100 * low)}–${percent(Math.ceil(100 * high) / 100)}`;
}

/** As many as can be labelled on a phone. */
const MOST_BARS = 9;

/** The fights that lasted from `from` to `to` rounds. */
interface Bar {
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
