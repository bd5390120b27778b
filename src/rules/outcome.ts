export const OUTCOMES = ["routine", "success", "failure", "impossible"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function succeeded(outcome: Outcome): boolean {
  return outcome === "success" || outcome === "routine";
}
