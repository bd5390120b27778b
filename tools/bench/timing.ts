const SAMPLES = 41;

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median milliseconds of one thing in a smaller game and in a larger one. */
export interface Pair {
  readonly smaller: number;
  readonly larger: number;
  readonly ratio: number;
}

/** The two take turns, so that a busy moment falls on both alike. `sample` says how long it took. */
export async function compare<Subject>(
  subjects: readonly Subject[],
  sample: (subject: Subject, turn: number) => Promise<number>,
  samples = SAMPLES,
): Promise<Pair> {
  const times = subjects.map((): number[] => []);
  for (let turn = 0; turn < samples; turn++) {
    for (const [index, subject] of subjects.entries()) times[index]?.push(await sample(subject, turn));
  }
  const [smaller = Number.NaN, larger = Number.NaN] = times.map(median);
  return { smaller, larger, ratio: larger / smaller };
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
