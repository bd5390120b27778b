import { createHash } from "node:crypto";
import { composed } from "../../contract/common/primitives.ts";
import type { StorySkipped } from "../../contract/formats/story.ts";
import type { Block } from "../../contract/story/document.ts";
import type { Folder } from "./folder.ts";

// What the reader of each format gives for one file, before the files are merged.

export type Remark = Pick<StorySkipped, "reason" | "text">;

export interface Body {
  /** None for a post that is left out, which a remark then explains. */
  readonly blocks: readonly Block[];
  readonly remarks: readonly Remark[];
}

export interface When {
  readonly at: number;
  /** The same reading of the clock an hour later, on the night that it is put back. */
  readonly orAt?: number;
}

export interface SourcePost extends Body {
  readonly file: string;
  readonly id: string | null;
  readonly author: string;
  /** The date and the text as they were written, which no time zone or choice of files changes. */
  readonly date: string;
  readonly words: string;
  readonly when: When | null;
  readonly editedAt?: number;
}

export interface SourceScene {
  readonly key: string;
  readonly name: string;
  /** Where a page was saved from, less its page's number, if the browser noted that. */
  readonly address?: string | undefined;
  readonly posts: readonly SourcePost[];
}

/** What a reader knows besides its file's text. */
export interface Reading {
  readonly file: string;
  readonly timeZone: string;
  readonly folder: Folder;
}

/** An `Id` that stands for these parts. Games store it, so it must never change. */
export function keyOf(...parts: readonly (string | number | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(typeof part === "object" ? part : JSON.stringify(part));
  return hash.digest("base64url").slice(0, 22);
}

/** On one line, with single spaces and with accents joined to their letters. */
export function tidy(text: string): string {
  return composed(text.replace(/[\s\p{Cc}]+/gu, " ").trim());
}
