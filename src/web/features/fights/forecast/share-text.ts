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
