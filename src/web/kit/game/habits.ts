import { useEffect } from "react";
import type { EntryView } from "../../../contract/game/entries.ts";
import type { Stat } from "../../../rules/index.ts";
import { playable } from "../../client/people.ts";
import { useWholeTable } from "../../client/table.tsx";

/** A character's latest blows, given and taken, as far as this browser has seen them. */
export interface Habits {
  readonly attack?: {
    readonly at: number;
    readonly weapon: string;
    readonly stat: Stat;
    readonly foeId: string | null;
  };
  readonly attacked?: { readonly at: number; readonly foeId: string };
  /** The last few foes that allies have hurt. */
  readonly hurt?: { readonly at: number; readonly foeIds: readonly string[] };
}

const HURT_REMEMBERED = 12;

const slot = (characterId: string): string => `tirada.habits.${characterId}`;

export function habitsOf(characterId: string): Habits {
  return JSON.parse(localStorage.getItem(slot(characterId)) ?? "{}") as Habits;
}

/** Reading old pages of a scene unlearns nothing. */
export function learnt(known: Habits, characterId: string, entries: readonly EntryView[]): Habits {
  let habits = known;
  for (const entry of entries) {
    if (!("characterId" in entry) || entry.voided) continue;
    const { at } = entry;
    if (entry.characterId !== characterId) {
      const hits = entry.kind === "task" && entry.purpose.kind === "attack" ? entry.purpose.hits : [];
      const ids = hits.flatMap(({ npc, damage, felled }) => (damage > 0 && !felled ? npc.id : []));
      if (ids.length > 0 && at >= (habits.hurt?.at ?? 0)) {
        const foeIds = [...new Set([...ids, ...(habits.hurt?.foeIds ?? [])])].slice(0, HURT_REMEMBERED);
        habits = { ...habits, hurt: { at, foeIds } };
      }
      continue;
    }
    if (entry.kind === "strike" && at >= (habits.attacked?.at ?? 0))
      habits = { ...habits, attacked: { at, foeId: entry.attacker.id } };
    if (entry.kind === "task" && entry.purpose.kind === "attack" && !entry.use && at >= (habits.attack?.at ?? 0)) {
      const { title: weapon, stat, npc } = entry.terms;
      habits = { ...habits, attack: { at, weapon, stat, foeId: npc?.id ?? null } };
    }
  }
  return habits;
}

/** Keeps what a timeline shows of these characters, since a view holds only what is still open. */
function learnHabits(characterIds: readonly string[], entries: readonly EntryView[]): void {
  for (const id of characterIds) {
    const known = habitsOf(id);
    const habits = learnt(known, id, entries);
    if (habits !== known) localStorage.setItem(slot(id), JSON.stringify(habits));
  }
}

export function useLearnHabits(entries: readonly EntryView[] | undefined): void {
  const { view } = useWholeTable();
  useEffect(() => {
    learnHabits(
      playable(view).map(({ id }) => id),
      entries ?? [],
    );
  }, [view, entries]);
}
