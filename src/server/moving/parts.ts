import type { StoryRefusal } from "../../contract/formats/story.ts";
import type { StoryPreview } from "../../contract/site/moving.ts";
import type { Saved } from "../../formats/apart/read-apart.ts";

// What the server and reader.ts say to each other. What was read is cut into numbered parts, none of them large, so that
// the server never holds a whole story nor parses much at a stretch.

export interface Job {
  readonly files: Saved;
  readonly timeZone: string;
}

/** Each part is a file in the folder, by the name that `partName` gives. */
export type Message =
  | { readonly progress: number }
  | { readonly unreadable: StoryRefusal }
  | { readonly folder: string; readonly parts: number };

export function partName(number: number): string {
  return `part-${number}`;
}

/** The first part, as JSON. */
export interface Outline {
  /** Each of a scene's parts is a list of `StoryPost`s, as JSON, and is stored by one transaction. */
  readonly scenes: readonly { readonly key: string; readonly name: string; readonly parts: readonly number[] }[];
  /** A picture's parts, end to end, are its file. */
  readonly pictures: readonly { readonly key: string; readonly name: string; readonly parts: readonly number[] }[];
  readonly skipped: StoryPreview["skipped"];
}
