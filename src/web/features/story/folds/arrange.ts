import type { EntryOf, EntryView } from "../../../../contract/game/entries.ts";
import { foldOf, INITIATIVE, NPCS } from "../../../kit/entries/brief.ts";
import { type CardView, type Kinds, kindOf } from "../../../kit/entries/kinds.ts";
import type { Reading } from "./reading.ts";

/** One row of a timeline: an entry by itself, or cards folded together. */
export type Block = { readonly id: string; readonly story: boolean } & (
  | { readonly entry: EntryView }
  | { readonly cards: CardView[]; readonly underProse: boolean }
);

export interface Reader {
  readonly reading: Reading;
  readonly kinds: Kinds;
  /** Each character's own id, also under their companions'. Whoever is not listed is one of the NPCs. */
  readonly people: Readonly<Record<string, string>>;
  /** The cards that they must still answer. */
  readonly owedIds: readonly string[];
}

export function entriesOf(block: Block): readonly EntryView[] {
  return "entry" in block ? [block.entry] : block.cards;
}

/** Every entry once, with each person's cards gathered under their prose. */
export function arrange(entries: readonly EntryView[], reader: Reader): Block[] {
  if (reader.reading === "cards") return entries.map((entry) => alone(entry, reader));
  return beatsOf(entries, reader).flatMap((beat) => arrangeBeat(beat, reader));
}

function alone(entry: EntryView, { kinds, owedIds }: Reader): Block {
  const story = entry.kind === "post" || owedIds.includes(entry.id) || kindOf(entry, kinds).story === true;
  return { id: entry.id, entry, story };
}

/** A card never leaves its beat: a round of a fight, or else what follows one move of the GM's. */
function beatsOf(entries: readonly EntryView[], reader: Reader): EntryView[][] {
  const beats: EntryView[][] = [[]];
  let fighting = false;
  for (const entry of entries) {
    const moves = entry.kind === "post" ? voiceOf(entry, reader) === NPCS : foldOf(entry, reader.kinds) === null;
    if (entry.kind === "round") fighting = !entry.ended;
    // What a play-out rolls must not fold under prose that is above the agreement to it.
    const opens = entry.kind === "round" || (entry.kind === "play-out" && entry.status === "agreed");
    if (opens || (moves && !fighting && entry.audience === "everyone")) beats.push([]);
    beats.at(-1)?.push(entry);
  }
  return beats;
}

function voiceOf({ speaker, audience, authorId }: EntryOf<"post">, { people }: Reader): string | null {
  if (audience !== "everyone") return null;
  return speaker.kind === "member" ? authorId : (people[speaker.companionOf ?? speaker.id ?? ""] ?? NPCS);
}

function arrangeBeat(beat: readonly EntryView[], reader: Reader): Block[] {
  const voices = beat.map((entry) => (entry.kind === "post" ? voiceOf(entry, reader) : null));
  const places = beat.map((): Block[] => []);
  const folds = new Map<string, CardView[]>();
  for (const [index, entry] of beat.entries()) {
    const under = entry.kind === "post" || reader.owedIds.includes(entry.id) ? null : foldOf(entry, reader.kinds);
    if (entry.kind === "post" || under === null) {
      places[index]?.unshift(alone(entry, reader));
      continue;
    }
    const owner = under === INITIATIVE ? under : (reader.people[under] ?? NPCS);
    // Under what they last wrote, or else under what they write next.
    const before = voices.lastIndexOf(owner, index);
    const host = before < 0 ? voices.indexOf(owner) : before;
    const key = `${owner} ${host}`;
    const cards = folds.get(key) ?? [];
    if (cards.push(entry) > 1) continue;
    folds.set(key, cards);
    places[host < 0 ? index : host]?.push({ id: `fold ${entry.id}`, cards, underProse: host >= 0, story: false });
  }
  return places.flat();
}
