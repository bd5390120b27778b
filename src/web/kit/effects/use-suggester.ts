import { useQuery } from "@tanstack/react-query";
import type { LibraryEntry } from "../../../contract/library/entry.ts";
import type { Effect } from "../../../rules/index.ts";

/**
 * What reads effects out of an entry's text. Its tables of phrases are fetched only once they are `wanted`, and until
 * they arrive there is none.
 */
export function useSuggester(wanted: boolean): ((entry: LibraryEntry) => Effect[]) | undefined {
  return useQuery({
    queryKey: ["code", "phrases"],
    queryFn: async () => ({ suggest: (await import("../../../referee/phrases/suggest.ts")).suggestEffects }),
    enabled: wanted,
    staleTime: "static",
  }).data?.suggest;
}
