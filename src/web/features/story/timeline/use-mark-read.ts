import { useEffect, useRef, useState } from "react";
import type { EntryView } from "../../../../contract/game/entries.ts";
import { useGame, useTable } from "../../../client/table.tsx";
import type { Stretch } from "./stretch.ts";
import type { Sight } from "./use-viewport.ts";

interface Marks {
  /** How many unread entries the reader has passed over, once they have reached the scene's end. */
  readonly skipped: number;
  readonly markAll: () => void;
}

/** Marks as read the entries whose head and foot have both been on screen, and no others. */
export function useMarkRead(sceneId: string, stretch: Stretch | null, sight: Sight | null): Marks {
  const { live } = useTable();
  const count = useGame(({ unread }) => unread[sceneId] ?? 0);
  // An entry that changes is another object, which has to be seen again.
  const [marks] = useState(() => ({
    begun: new Set<string>(),
    seen: new WeakSet<EntryView>(),
    sent: new WeakSet<EntryView>(),
    sending: false,
  }));
  const [leftAtEnd, setLeftAtEnd] = useState(0);
  const shown = useRef(stretch);
  shown.current = stretch;

  /** One request at a time, and none while nothing is unread. One that fails is sent again when the timeline next moves. */
  async function send(): Promise<void> {
    const { entries = [], newer } = shown.current ?? {};
    const run = firstRun(
      entries,
      (entry) => marks.begun.has(entry.id) && marks.seen.has(entry) && !marks.sent.has(entry),
    );
    const [first, last] = [run[0], run.at(-1)];
    if (marks.sending || !first || !last || !live.state().game?.unread[sceneId]) return;
    marks.sending = true;
    const left = await live.markRead(sceneId, { fromId: first.id, entryId: last.id });
    marks.sending = false;
    if (left === null) return;
    for (const entry of run) marks.sent.add(entry);
    if (left === 0 || (!newer && last === shown.current?.entries.at(-1))) setLeftAtEnd(left);
    await send();
  }

  useEffect(() => {
    if (!stretch || !sight || document.hidden) return;
    for (const id of sight.begunIds) marks.begun.add(id);
    for (const entry of stretch.entries) if (sight.seenIds.includes(entry.id)) marks.seen.add(entry);
    void send();
  }, [stretch, sight, count]);

  const lastId = stretch?.entries.at(-1)?.id;
  return {
    skipped: stretch?.newer === false ? Math.min(leftAtEnd, count) : 0,
    markAll: () =>
      lastId && void live.markRead(sceneId, { entryId: lastId }).then((left) => left === null || setLeftAtEnd(left)),
  };
}

function firstRun(entries: readonly EntryView[], belongs: (entry: EntryView) => boolean): EntryView[] {
  const start = entries.findIndex(belongs);
  if (start < 0) return [];
  const end = entries.findIndex((entry, index) => index > start && !belongs(entry));
  return entries.slice(start, end < 0 ? undefined : end);
}
