import type { RuleId } from "../../../rules/index.ts";
import type { Step } from "./step.ts";

/** A card of a fight, in words. */
export interface Told {
  readonly headline: string;
  /** What follows the headline. A part that does not apply is left empty. */
  readonly details?: readonly (string | false | null | undefined)[];
  /** Somebody's own words, or a sentence that must not be missed. */
  readonly words?: string | null | undefined;
  /** What it did to each of several foes. */
  readonly foes?: readonly { readonly id: string; readonly text: string; readonly steps: readonly Step[] }[];
  readonly steps?: readonly Step[];
  /** It is small enough for one quiet line, whose sentence opens this rule. */
  readonly quiet?: RuleId | undefined;
}

export function detailOf({ details = [] }: Told): string {
  return details.filter(Boolean).join(" · ");
}
