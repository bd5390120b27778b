import type { EntryView } from "../../contract/entries.ts";
import { wordsOf } from "../../contract/fold.ts";
import { isRolled } from "../../contract/rolled.ts";
import { type Entry, ONLOOKER, viewEntry } from "../../table/index.ts";
import type { Db } from "../db/tables.ts";
import { textOf } from "./text.ts";

// An entry's folded words are filed under their first two letters, and its roll under a heading that no word can have.
// A heading's rows lie in the order of the story, so the newest matches are found without sorting them all.

/** Rows in one statement, well within what a database lets it bind. */
const BATCH = 500;

export function headingOf(word: string): string {
  return [...word].slice(0, 2).join("");
}

export function rollsHeading(characterId = ""): string {
  return `#${characterId}`;
}

export async function fileEntry(tx: Db, gameId: string, entry: Entry, position: number): Promise<void> {
  const place = { game_id: gameId, position, scene_id: entry.sceneId };
  for (const batch of batchesOf(entry)) {
    const rows = batch.map(([heading, words]) => ({ ...place, heading, words }));
    await tx.insertInto("entry_words").values(rows).execute();
  }
}

/** Takes the entry as it was filed. */
export async function unfileEntry(tx: Db, gameId: string, entry: Entry, position: number): Promise<void> {
  for (const batch of batchesOf(entry)) {
    const headings = batch.map(([heading]) => heading);
    await tx
      .deleteFrom("entry_words")
      .where("game_id", "=", gameId)
      .where("heading", "in", headings)
      .where("position", "=", position)
      .execute();
  }
}

/** Each heading with its words, every one of them after a space. */
function batchesOf(entry: Entry): [string, string][][] {
  const filed = new Map(rollHeadings(viewEntry(entry, ONLOOKER)).map((heading) => [heading, ""]));
  for (const word of new Set(wordsOf(textOf(entry)))) {
    filed.set(headingOf(word), `${filed.get(headingOf(word)) ?? ""} ${word}`);
  }
  const all = [...filed];
  return Array.from({ length: Math.ceil(all.length / BATCH) }, (_, at) => all.slice(at * BATCH, (at + 1) * BATCH));
}

function rollHeadings(card: EntryView): string[] {
  if (!isRolled(card)) return [];
  return card.characterId === null ? [rollsHeading()] : [rollsHeading(), rollsHeading(card.characterId)];
}
