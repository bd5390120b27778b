import { useEffect } from "react";
import type { EntryView } from "../../../contract/game/entries.ts";
import { useTable } from "../../game/table.tsx";
import { playable } from "../../play/playable.ts";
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
