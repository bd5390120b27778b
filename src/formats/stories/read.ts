import { LIMITS, STORY_LIMITS } from "../../contract/common/limits.ts";
import type { StoryRefusal, StorySkipped } from "../../contract/formats/story.ts";
import { picturesIn } from "../../referee/text/document.ts";
import { readStoryFile } from "./file.ts";
import { Folder, isPicture } from "./folder.ts";
import { mergeScenes } from "./merge.ts";
import type { SourceScene } from "./source.ts";
import { excessOfFiles, refusal, type Stories, type StoryFile } from "./story.ts";

/** What a browser saves with a page, some of which only its style sheets name. Chrome adds a word to a script's name. */
const ASSET = /\.(?:css|m?js(?:\.\p{L}+)?|svg|ico|woff2?|ttf|otf|eot)$/iu;
/** What a system leaves in any folder. */
const LITTER = /(?:^|[/\\])(?:\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/\\]*)$/i;

/**
 * The scenes in these files, or why none is read. Dates without a zone are in `timeZone`, an IANA name. It fetches
 * nothing, and holds the thread for seconds. `onProgress` is told how far it is, from 0 to 1.
 */
export async function readStories(
  files: readonly StoryFile[],
  timeZone: string,
  onProgress: (share: number) => void = () => {},
): Promise<Stories | StoryRefusal> {
  const total = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const excess = excessOfFiles(files.length, total);
  if (excess) return excess;

  const folder = new Folder(files);
  const sources: SourceScene[] = [];
  const others = new Map<StoryFile, StoryRefusal>();
  let [done, posts] = [0, 0];
  for (const file of files) {
    const scenes = await readStoryFile(file.bytes, { file: file.name, timeZone, folder });
    if ("reason" in scenes) others.set(file, scenes);
    else
      for (const scene of scenes) {
        sources.push(scene);
        posts += scene.posts.length;
      }
    if (posts > STORY_LIMITS.posts) return refusal(null, "too-many-posts", { limit: STORY_LIMITS.posts });
    done += file.bytes.length;
    onProgress(done / (total || 1));
  }

  // Only now is it known which of the other files came with a story.
  const strangers = [...others].filter(([file]) => !folder.isExpected(file) && !LITTER.test(file.name));
  const refused = strangers.find(([file]) => !isPicture(file) && !ASSET.test(file.name));
  if (refused) return refused[1];
  if (sources.length === 0) return refusal(files[0]?.name ?? null, "no-story");

  const { scenes, skipped } = mergeScenes(sources);
  if (scenes.length > LIMITS.scenes) return refusal(null, "too-many-scenes", { limit: LIMITS.scenes });
  const shown = new Set(scenes.flatMap((scene) => scene.posts.flatMap(({ document }) => picturesIn(document))));
  return {
    scenes,
    pictures: new Map([...folder.pictures].filter(([id]) => shown.has(id))),
    skipped: [...skipped, ...strangers.map(([file]) => unused(file))],
  };
}

function unused({ name }: StoryFile): StorySkipped {
  return { reason: "unused-file", file: name, scene: "", author: "", at: null, text: "" };
}
