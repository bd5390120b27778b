import { once } from "node:events";
import { readFileSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { LIMITS, PIECE_BYTES } from "../../contract/common/limits.ts";
import type { StorySkipped } from "../../contract/formats/story.ts";
import { sample } from "../../formats/apart/sample.ts";
import { readStories } from "../../formats/stories/read.ts";
import type { Stories, StoryPost } from "../../formats/stories/story.ts";
import { type Job, type Message, type Outline, partName } from "./parts.ts";

// A process of its own, since parsing a page holds the thread for seconds: see preview.ts.

/** A part of a scene ends at whichever comes first. */
const PART_POSTS = 100;
const PART_LENGTH = 128 * 1024;

const folder = process.argv[2] ?? "";
const [line] = await once(createInterface(process.stdin), "line");
const { files, timeZone }: Job = JSON.parse(line);
let parts = 1;
let told = 0;

const stories = await readStories(
  files.map(({ name }, index) => ({ name, bytes: readFileSync(join(folder, String(index))) })),
  timeZone,
  tellProgress,
);
if ("reason" in stories) tell({ unreadable: stories });
else {
  writeFileSync(join(folder, partName(0)), JSON.stringify(outlineOf(stories)));
  tell({ folder, parts });
}

/** At once, since nothing else runs here until the reading ends. */
function tell(message: Message): void {
  writeSync(1, `${JSON.stringify(message)}\n`);
}

/** In whole hundredths, so that the reports fit in the pipe even if nobody reads them. */
function tellProgress(share: number): void {
  if (share < told + 0.01) return;
  told = share;
  tell({ progress: share });
}

function outlineOf({ scenes, pictures, skipped }: Stories): Outline {
  return {
    scenes: scenes.map(({ key, name, posts }) => ({ key, name, parts: [...postParts(posts)].map(keep) })),
    pictures: [...pictures].map(([key, { name, bytes }]) => ({ key, name, parts: [...fileParts(bytes)].map(keep) })),
    skipped: [...new Set(skipped.map(({ reason }) => reason))].map((reason) => {
      const { first, ...counts } = sample(skipped.filter((each) => each.reason === reason));
      return { reason, ...counts, first: first.map(shortened) };
    }),
  };
}

function shortened(skipped: StorySkipped): StorySkipped {
  const { text } = skipped;
  return text.length > LIMITS.text ? { ...skipped, text: `${text.slice(0, LIMITS.text)}…` } : skipped;
}

function keep(part: string | Uint8Array): number {
  writeFileSync(join(folder, partName(parts)), part);
  return parts++;
}

function* postParts(posts: readonly StoryPost[]): Generator<string> {
  let [part, length]: [string[], number] = [[], 0];
  for (const [index, post] of posts.entries()) {
    const json = JSON.stringify(post);
    part.push(json);
    length += json.length;
    if (part.length < PART_POSTS && length < PART_LENGTH && index < posts.length - 1) continue;
    yield `[${part.join()}]`;
    [part, length] = [[], 0];
  }
}

function* fileParts(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.subarray(at, at + PIECE_BYTES);
}
