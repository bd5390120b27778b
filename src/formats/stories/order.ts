import type { SourcePost } from "./source.ts";

const HOUR = 3_600_000;

/** A post under its key. */
export type Keyed = readonly [key: string, post: SourcePost];

interface Place {
  readonly key: string;
  readonly id: string;
  readonly rank: number;
  /** What comes just before it in each file that has it. */
  readonly after: Place[];
}

/**
 * One order for the posts of a scene's files, in whatever order those were given. Each file's own order holds, and
 * between files the date decides, and then the id.
 */
export function readingOrder(pages: readonly (readonly Keyed[])[]): string[] {
  const places = new Map<string, Place>();
  for (const page of oldestFirst(pages)) {
    let last: Place | undefined;
    let rank = page.map(([, post]) => rankOf(post)).find(Boolean) ?? Number.MAX_SAFE_INTEGER;
    for (const [key, post] of page) {
      rank = Math.max(rank, rankOf(post));
      const place = places.get(key) ?? { key, id: post.id ?? "", rank, after: [] };
      if (last) place.after.push(last);
      places.set(key, place);
      last = place;
    }
  }

  const order: string[] = [];
  const seen = new Set<Place>();
  for (const first of [...places.values()].sort(byRank)) {
    if (seen.has(first)) continue;
    // A stack of its own, since a chain may be as long as the scene.
    const waiting = [first];
    for (let place = waiting.at(-1); place; place = waiting.at(-1)) {
      seen.add(place);
      const [earlier] = place.after.filter((each) => !seen.has(each)).sort(byRank);
      if (earlier) waiting.push(earlier);
      else order.push(waiting.pop()?.key ?? "");
    }
  }
  return order;
}

/** Within an hour that the clocks go through twice, minutes say nothing of order. */
function rankOf({ when }: SourcePost): number {
  if (!when) return 0;
  return when.orAt ? when.at - (when.at % HOUR) : when.at;
}

function byRank(one: Place, other: Place): number {
  return one.rank - other.rank || byId(one.id, other.id);
}

/** As numbers, which those of Discord are too long to be. */
function byId(one: string, other: string): number {
  return one.length - other.length || Number(one > other) - Number(one < other);
}

/** A forum may show the newest first. A page whose dates do not tell goes as the others do, or else as its ids do. */
function oldestFirst(pages: readonly (readonly Keyed[])[]): (readonly Keyed[])[] {
  const trends = pages.map((page) => stepsOf(page.map(([, post]) => rankOf(post)).filter(Boolean), (a, b) => a - b));
  const whole = sum(trends.flat());
  return pages.map((page, index) => {
    const ids = stepsOf(page, ([, one], [, other]) => byId(one.id ?? "", other.id ?? ""));
    const numbered = page.every(([, { id }]) => /\d$/.test(id ?? ""));
    const trend = sum(trends[index] ?? []) || whole || (numbered && ids.every((step) => step < 0) ? -1 : 1);
    return trend < 0 ? page.toReversed() : page;
  });
}

/** Whether each goes up from the one before, or down. */
function stepsOf<Value>(values: readonly Value[], compare: (one: Value, other: Value) => number): number[] {
  return values.slice(1).map((value, index) => Math.sign(compare(value, values[index] ?? value)));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
