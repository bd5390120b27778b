import { useEffect, useEffectEvent } from "react";
import { useSearchParams } from "wouter";
import type { EntryView } from "../../../contract/game/entries.ts";
import type { GameView } from "../../../contract/game/views.ts";

/** Follows a link from `paths.writeAt`, while its entry still waits. The timeline takes the link off the address. */
export function useAskedToWrite({ decisions }: GameView, write: (about: EntryView) => void): void {
  const [search] = useSearchParams();
  const entryId = search.has("write") ? search.get("entry") : null;
  const follow = useEffectEvent((id: string | null): void => {
    const entry = decisions.find((decision) => decision.entry.id === id)?.entry;
    if (entry) write(entry);
  });
  useEffect(() => follow(entryId), [entryId]);
}
