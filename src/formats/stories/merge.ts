import { LIMITS } from "../../contract/common/limits.ts";
import type { StorySkipped } from "../../contract/formats/story.ts";
import { plainText } from "../../referee/text/document.ts";
import { secretTagsIn } from "../../referee/text/secret-tags.ts";
import { shorten } from "../../referee/text/shorten.ts";
import { namesakesIn } from "./namesakes.ts";
import { type Keyed, readingOrder } from "./order.ts";
import { keyOf, type Remark, type SourcePost, type SourceScene } from "./source.ts";
import { splitPost } from "./split.ts";
import type { Stories, StoryPost, StoryScene } from "./story.ts";

/** Joins what the files hold of each scene, with each post once. */
export function mergeScenes(sources: readonly SourceScene[]): Pick<Stories, "scenes" | "skipped"> {
  const merged = [...groupBy(sources.map((source) => [source.key, source]))]
    .map(([key, pages]) => mergeScene(key, pages))
    .sort((one, other) => startOf(one.scene) - startOf(other.scene) || (one.scene.key < other.scene.key ? -1 : 1));
  return {
    scenes: merged.map(({ scene }) => scene).filter(({ posts }) => posts.length > 0),
    skipped: merged.flatMap(({ skipped }) => skipped),
  };
}

function startOf({ posts }: StoryScene): number {
  return posts[0]?.at ?? 0;
}

function mergeScene(key: string, sources: readonly SourceScene[]): { scene: StoryScene; skipped: StorySkipped[] } {
  const pages = sources.map(({ posts }) => keyed(posts));
  const versions = groupBy(pages.flat());
  const ordered = readingOrder(pages).flatMap((postKey) => {
    const [post, ...others] = versions.get(postKey)?.sort(bestFirst) ?? [];
    return post ? { postKey, post, others } : [];
  });
  // A channel may have been renamed between two exports.
  const latest = sources.find(({ posts }) => posts.some((post) => post === ordered.at(-1)?.post));
  const name = shorten(latest?.name ?? "");

  const posts: StoryPost[] = [];
  const skipped = namesakesIn(sources).map(
    ({ file, author, when, words }): StorySkipped => ({
      reason: "same-name",
      file,
      scene: name,
      author: shorten(author),
      at: when?.at ?? null,
      text: words,
    }),
  );
  let last = ordered.find(({ post }) => post.when)?.post.when?.at ?? null;
  for (const { postKey, post, others } of ordered) {
    const { when, blocks } = post;
    const at = when ? (when.orAt && when.at < (last ?? 0) ? when.orAt : when.at) : last;
    last = at;
    const author = shorten(post.author);
    const report = ({ file }: SourcePost, remarks: readonly Remark[]): void => {
      for (const { reason, text } of remarks) skipped.push({ reason, file, scene: name, author, at, text });
    };
    report(post, post.remarks);
    const told = new Set([post.words, ...post.remarks.map(({ text }) => text)]);
    for (const other of others) report(other, differences(other, told));
    if (blocks.length === 0) continue;
    const text = plainText({ type: "doc", content: [...blocks] });
    if (at === null) {
      report(post, [{ reason: "no-date", text }]);
      continue;
    }
    const documents = splitPost(blocks);
    const caveats = caveatsOf(post, text, documents.length);
    report(post, caveats);
    const aside = asideOf([post, ...others]);
    const secret = caveats.some(({ reason }) => reason === "secret-tag");
    const whole = { author, at, ...(secret && { secret }) };
    for (const [part, document] of documents.entries()) {
      if (part === 0) posts.push({ key: postKey, ...whole, document, ...(aside && { aside }) });
      // Its start is enough to find the later parts by.
      else posts.push({ key: keyOf(postKey, part), ...whole, document, ...(aside && { aside: shorten(aside) }) });
    }
  }
  return { scene: { key, name, posts }, skipped };
}

/** A post without an id is known by what it says, and by how many in its file have said the same. */
function keyed(posts: readonly SourcePost[]): Keyed[] {
  const counts = new Map<string, number>();
  return posts.map((post) => {
    if (post.id !== null) return [keyOf(post.id), post];
    const likeness = keyOf(post.author, post.date, post.words);
    const count = counts.get(likeness) ?? 0;
    counts.set(likeness, count + 1);
    return [keyOf(likeness, count), post];
  });
}

/** The last edited, or else the longest, or else the one with most pictures: never by the order of the files. */
function bestFirst(one: SourcePost, other: SourcePost): number {
  const pictures = ({ blocks }: SourcePost): number => blocks.filter(({ type }) => type === "picture").length;
  return (
    (other.editedAt ?? 0) - (one.editedAt ?? 0) ||
    other.words.length - one.words.length ||
    pictures(other) - pictures(one) ||
    one.words.localeCompare(other.words) ||
    one.file.localeCompare(other.file)
  );
}

/** What only this copy of a post says, which then counts as `told`. */
function differences({ words, remarks }: SourcePost, told: Set<string>): Remark[] {
  const outside = remarks.filter(({ reason }) => reason === "outside-text");
  const all: Remark[] = [{ reason: "other-version", text: words }, ...outside];
  return all.filter(({ text }) => text !== "" && !told.has(text) && told.add(text));
}

/** Of all its copies, since a page that a player saved may lack the recipients that the GM's has. */
function asideOf(copies: readonly SourcePost[]): string {
  const outside = copies.flatMap(({ remarks }) => remarks).filter(({ reason }) => reason === "outside-text");
  const aside = [...new Set(outside.map(({ text }) => text))].join("\n");
  return aside.length > LIMITS.postCharacters ? `${[...aside].slice(0, LIMITS.postCharacters).join("")}…` : aside;
}

function caveatsOf({ when, date, author }: SourcePost, text: string, parts: number): Remark[] {
  const caveats: Remark[] = [];
  if (!when) caveats.push({ reason: "bad-date", text: date });
  if (author === "") caveats.push({ reason: "no-author", text });
  if (secretTagsIn(text).length > 0) caveats.push({ reason: "secret-tag", text });
  if (parts > 1) caveats.push({ reason: "split", text: shorten(text) });
  return caveats;
}

function groupBy<Value>(pairs: readonly (readonly [string, Value])[]): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const [key, value] of pairs) {
    const group = groups.get(key) ?? [];
    group.push(value);
    groups.set(key, group);
  }
  return groups;
}
