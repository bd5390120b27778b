import type { Reference } from "../../../locales/reference-entry.ts";
import { keyWords, wordsOf } from "../../../referee/text/fold.ts";
import { RULE_IDS, type RuleId } from "../../../rules/index.ts";

/**
 * The rules that hold every word of the query, whatever its order, case, accents and number. Those that it names come
 * before those that only mention it. `situations` are their names.
 */
export function searchRules(reference: Reference<RuleId>, query: string, situations: readonly string[]): RuleId[] {
  const wanted = stemsOf(query);
  if (wanted.length === 0) return [...RULE_IDS];
  // By their beginnings, so that a word is found while it is being typed.
  const holds = (stems: readonly string[]): boolean =>
    wanted.every((word) => stems.some((stem) => stem.startsWith(word)));
  const isSame = (stems: readonly string[]): boolean => stems.toSorted().join() === wanted.toSorted().join();

  const ranked = RULE_IDS.map((id) => {
    const { title, text, supplement = "", ruling = "" } = reference.rules[id];
    const names = [title, ...(reference.terms[id] ?? []), ...(id === "fight.situation" ? situations : [])];
    const named = names.map(stemsOf);
    const rank = [
      id === query.trim() || names.some((name) => wordsOf(name).join() === wordsOf(query).join()),
      named.some(isSame),
      named.some(holds),
      holds(stemsOf([id, ...names, text, supplement, ruling].join(" "))),
    ].indexOf(true);
    return { id, rank };
  });
  return ranked
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ id }) => id);
}

/** A singular and its plural come to the same: "nivel" and "niveles", "coste" and "costes". */
function stemsOf(text: string): string[] {
  return keyWords(text).map((word) => word.replace(/(?<=...)(es|s|e)$/, ""));
}
