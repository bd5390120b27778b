import { useEffect } from "react";
import type { EntryView } from "../../../../contract/game/entries.ts";
import { playable } from "../../../client/playable.ts";
import { useTable } from "../../../client/table.tsx";
import { learnHabits } from "./habits.ts";

export function useLearnHabits(entries: readonly EntryView[] | undefined): void {
  const { view } = useTable();
  useEffect(() => {
    learnHabits(
      playable(view).map(({ id }) => id),
      entries ?? [],
    );
  }, [view, entries]);
}
