/** Reads `2`, `+2`, `2,0` or `2.00`. Anything else is NaN, even `2,000`, which is two thousand to some readers. */
export function wholeNumber(text: string): number {
  return Number(/^(?:\+\s*)?(\d+)(?:[.,]0{1,2})?$/.exec(text.trim())?.[1]);
}

/** The same, or with a minus sign before it. */
export function signedNumber(text: string): number {
  const magnitude = /^[-−]\s*(\d.*)$/.exec(text.trim())?.[1];
  return magnitude === undefined ? wholeNumber(text) : 0 - wholeNumber(magnitude);
}
