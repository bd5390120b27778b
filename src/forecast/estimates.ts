/** For intervals that hold the true figure 95 times in 100. */
const Z = 1.96;

/** Fractions of 1. */
export interface Chance {
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

export interface Mean {
  readonly mean: number;
  readonly margin: number;
}

/** With Wilson's score interval, which neither shrinks to nothing nor passes 0 or 1 when an event is very rare or very common. */
export function chanceOf(count: number, trials: number): Chance {
  const centre = count + Z ** 2 / 2;
  const spread = Z * Math.sqrt((count * (trials - count)) / trials + Z ** 2 / 4);
  const scale = trials + Z ** 2;
  return {
    share: count / trials,
    low: count === 0 ? 0 : (centre - spread) / scale,
    high: count === trials ? 1 : (centre + spread) / scale,
  };
}

export function average(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function meanOf(values: readonly number[]): Mean {
  const mean = average(values);
  const variance = average(values.map((value) => (value - mean) ** 2));
  return { mean, margin: Z * Math.sqrt(variance / Math.max(1, values.length - 1)) };
}
