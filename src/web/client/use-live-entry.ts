import { useEffect, useState } from "react";
import type { EntryView } from "../../contract/game/entries.ts";
import { request } from "./request.ts";
import { useTable } from "./table.tsx";

/** Follows the card that a drawer was opened from. */
export function useLiveEntry<Entry extends EntryView>(first: Entry): Entry {
  const { view, live } = useTable();
  const [entry, setEntry] = useState(first);
  useEffect(
    () =>
      live.subscribe((news) => {
        if (news === "connected") {
          // If this fails the card stays as it was, and the server refuses what no longer fits it.
          request<Entry>("GET", `/games/${view.id}/entries/${first.id}`).then(setEntry, () => undefined);
          return;
        }
        const changed = news?.changed?.find((other): other is Entry => other.id === first.id);
        if (changed) setEntry(changed);
      }),
    [live, view.id, first.id],
  );
  return entry;
}
