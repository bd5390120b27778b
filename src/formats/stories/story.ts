import { MEGABYTE, STORY_LIMITS } from "../../contract/common/limits.ts";
import type { StoryRefusal, StorySkipped } from "../../contract/formats/story.ts";
import type { Document } from "../../contract/story/document.ts";

export interface StoryFile {
  /** With its folders, if they are known: `Scene_files/map.png`. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface StoryPost {
  /** Unique in its scene, and the same whenever this post is read, from whichever file and in whichever time zone. */
  readonly key: string;
  /** A `Name`, or empty if the file names nobody. */
  readonly author: string;
  readonly at: number;
  /** Within a post's limits. The ids of its pictures, which `picturesIn` lists, are keys of `Stories.pictures`. */
  readonly document: Document;
  /** What its files hold outside its text, or hidden in it. It may be a secret, and often tells who read the post. */
  readonly aside?: string;
  /** It has a tag such as `[private]`, or is a part of a post that has. */
  readonly secret?: true;
}

export interface StoryScene {
  /** The same whenever this scene is read. Like a post's, it is an `Id`. */
  readonly key: string;
  /** A `Name`. */
  readonly name: string;
  /** In reading order, and never none. */
  readonly posts: readonly StoryPost[];
}

export interface Stories {
  /** By the date of their first posts. */
  readonly scenes: readonly StoryScene[];
  /** Those that posts show, each once. They begin as pictures do, but have not been decoded. */
  readonly pictures: ReadonlyMap<string, StoryFile>;
  readonly skipped: readonly StorySkipped[];
}

export function refusal(
  file: string | null,
  reason: StoryRefusal["reason"],
  params: StoryRefusal["params"] = {},
): StoryRefusal {
  return { file, reason, params };
}

/** Known before any of them is read. */
export function excessOfFiles(count: number, bytes: number): StoryRefusal | null {
  if (count > STORY_LIMITS.files) return refusal(null, "too-many-files", { limit: STORY_LIMITS.files });
  return bytes > STORY_LIMITS.bytes ? refusal(null, "too-large", { megabytes: STORY_LIMITS.bytes / MEGABYTE }) : null;
}
