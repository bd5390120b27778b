import { fold } from "../../contract/fold.ts";
import type { Reference } from "../../locales/reference-entry.ts";
import { RULE_IDS, type RuleId } from "../../rules/index.ts";

/** The rules that hold every word of the query, in any order, whatever its case and accents. */
export function searchRules({ rules }: Reference<RuleId>, query: string): RuleId[] {
  const words = fold(query).match(/[\p{L}\p{N}]+/gu) ?? [];
  return RULE_IDS.filter((id) => {
    const { title, text, supplement, ruling } = rules[id];
    const whole = fold([id, title, text, supplement, ruling].join(" "));
    return words.every((word) => whole.includes(word));
  });
}
