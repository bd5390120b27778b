import { isRolled } from "../../referee/options/entries.ts";
import { wordsOf } from "../../referee/text/fold.ts";
import { type Entry, ONLOOKER, textOf, viewEntry } from "../../table/index.ts";
import { inserter, prepared } from "../db/prepared.ts";
import type { Db } from "../db/tables.ts";

// An entry is filed as one row of its folded words, each after a space, and a search reads a game's rows from the newest.
// An index of words would find a rare one sooner, but would cost every post dozens of writes. A roll is also filed
// under words that nobody can type.

const insert = inserter("entry_words");
const update = prepared((tx, { gameId, position, words }: { gameId: string; position: number; words: string }) =>
  tx.updateTable("entry_words").set({ words }).where("game_id", "=", gameId).where("position", "=", position),
);

export function rollWord(characterId: string | undefined): string {
  return characterId === undefined ? "#" : `#${Buffer.from(characterId).toString("hex")}#`;
}

export async function fileEntry(tx: Db, gameId: string, entry: Entry, position: number): Promise<void> {
  await insert(tx, { game_id: gameId, position, scene_id: entry.sceneId, words: filedWords(entry) });
}

export async function refileEntry(tx: Db, gameId: string, entry: Entry, position: number): Promise<void> {
  await update(tx, { gameId, position, words: filedWords(entry) });
}

function filedWords(entry: Entry): string {
  const card = viewEntry(entry, ONLOOKER);
  const roll = isRolled(card) ? [rollWord(card.characterId ?? undefined)] : [];
  return ["", ...roll, ...new Set(wordsOf(textOf(card)))].join(" ");
}

export async function unfileEntry(tx: Db, gameId: string, position: number): Promise<void> {
  await tx.deleteFrom("entry_words").where("game_id", "=", gameId).where("position", "=", position).execute();
}
