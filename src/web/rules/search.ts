import { fold } from "../../contract/fold.ts";
import type { Reference } from "../../locales/reference-entry.ts";
import { RULE_IDS, type RuleId } from "../../rules/index.ts";

/** The rules that hold every word of the query, in any order, whatever its case and accents. `situations` are their names. */
export function searchRules({ rules }: Reference<RuleId>, query: string, situations: readonly string[]): RuleId[] {
  const words = fold(query).match(/[\p{L}\p{N}]+/gu) ?? [];
  return RULE_IDS.filter((id) => {
    const { title, text, supplement, ruling } = rules[id];
    const whole = fold(
      [id, title, text, supplement, ruling, ...(id === "fight.situation" ? situations : [])].join(" "),
    );
    return words.every((word) => whole.includes(word));
  });
}
