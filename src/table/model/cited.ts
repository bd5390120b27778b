import type { LibraryEntry, RandomTable } from "../../contract/library/entry.ts";
import type { Document } from "../../contract/story/document.ts";
import type { Entry } from "./cards.ts";

/** What a command cites from outside the state: the posts that it quotes, and those of its pictures that its sender may see. */
export interface Cited {
  readonly entries: readonly Entry[];
  readonly pictureIds: readonly string[];
  /** The posts that quote the one that it takes back, or gives another speaker. */
  readonly quoting?: readonly Entry[];
  /** The text of the part that it edits. */
  readonly partText?: Document | undefined;
  /** The library's table that it rolls on, and the entries that rows lead to. */
  readonly loot?:
    | {
        readonly table: RandomTable;
        readonly lookUp: (named: NonNullable<RandomTable["rows"][number]["entry"]>) => LibraryEntry | undefined;
      }
    | undefined;
}
