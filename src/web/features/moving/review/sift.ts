import type { EntryOf } from "../../../../contract/game/entries.ts";
import { plainText } from "../../../../referee/text/document.ts";
import { fold } from "../../../../referee/text/fold.ts";
import { secretTagsIn } from "../../../../referee/text/secret-tags.ts";

type Post = EntryOf<"post">;

export interface Sieve {
  readonly words: string;
  readonly speaker: string | null;
  readonly readers: "everyone" | "some" | null;
  readonly marked: boolean;
}

export const NO_SIEVE: Sieve = { words: "", speaker: null, readers: null, marked: false };

export function speakerKey({ speaker }: Post): string {
  return speaker.id ?? speaker.name;
}

const folded = new WeakMap<Post, string>();

function textOf(post: Post): string {
  const text = folded.get(post) ?? fold(`${plainText(post.document)} ${post.aside ?? ""}`);
  folded.set(post, text);
  return text;
}

export function hasSecretTag({ document }: Post): boolean {
  return secretTagsIn(plainText(document)).length > 0;
}

/** Whether its files give a sign that it may not have been for everyone. */
export function isMarked(post: Post): boolean {
  return post.aside !== undefined || hasSecretTag(post);
}

/** Words match anywhere and with their punctuation, since a whisper is often marked by a tag such as `[para Oria]`. */
export function sift(posts: readonly Post[], { words, speaker, readers, marked }: Sieve): Post[] {
  const wanted = fold(words).split(" ").filter(Boolean);
  return posts.filter(
    (post) =>
      (speaker === null || speakerKey(post) === speaker) &&
      (readers === null || (post.audience === "everyone") === (readers === "everyone")) &&
      (!marked || isMarked(post)) &&
      wanted.every((word) => textOf(post).includes(word)),
  );
}

/** From one post to another, both included and in either order. Just the second, if the first is not among them. */
export function between(posts: readonly Post[], oneId: string | null, otherId: string): Post[] {
  const places = [oneId, otherId].map((wanted) => posts.findIndex(({ id }) => id === wanted)).filter((at) => at >= 0);
  return posts.slice(Math.min(...places), Math.max(...places) + 1);
}
