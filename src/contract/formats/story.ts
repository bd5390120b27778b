// What the API and the command say of stories kept elsewhere. The reasons are stable; `storyFiles` in the locales words them.

/** Why nothing is read from any of the files. */
export interface StoryRefusal {
  /** Null when it is the files together that are at fault. */
  readonly file: string | null;
  readonly reason:
    | "empty"
    | "damaged"
    | "unknown"
    | "zip"
    | "discord-html"
    | "no-posts"
    | "invalid" // path
    | "no-story"
    | "file-too-large" // megabytes
    | "too-intricate"
    | "too-many-files" // limit
    | "too-large" // megabytes
    | "too-many-posts" // limit
    | "too-many-scenes"; // limit
  readonly params: Readonly<Record<string, string | number>>;
}

/** Why a post or a file is left out. */
type LeftOut = "notice" | "empty-post" | "post-too-large" | "no-date" | "unused-file";

/** What to know of a post that is kept. */
type Caveat =
  | "outside-text"
  | "bad-date"
  | "no-author"
  | "other-version"
  | "secret-tag"
  | "missing-file"
  | "spoiler-picture"
  | "cut-off"
  | "same-name"
  | "split";

/** Something that was left out, or that is not as the file had it. */
export interface StorySkipped {
  readonly reason: LeftOut | Caveat;
  readonly file: string;
  /** The scene's name, or empty for a whole file. */
  readonly scene: string;
  /** Of the post concerned, as far as they are known. */
  readonly author: string;
  readonly at: number | null;
  /** The words concerned, whole. They may be a secret, so they are for the GM alone. */
  readonly text: string;
}
