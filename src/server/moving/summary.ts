import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { AuthorPreview, ScenePreview, StoryPreview, Voice } from "../../contract/site/moving.ts";
import type { StoryPost } from "../../formats/stories/story.ts";
import { picturesIn, veiledText } from "../../referee/text/document.ts";
import { fold } from "../../referee/text/fold.ts";
import type { GameState } from "../../table/index.ts";
import type { Imported } from "../store/imported.ts";
import { type Staged, withPictures } from "./staged.ts";

const SAMPLES = 3;
/** A sample that takes more than this as JSON is shown as the start of its words. */
const SAMPLE_LENGTH = 3_000;
const SAMPLE_WORDS = 600;

/** What forums and chats call whoever runs the game, folded. */
const NARRATORS =
  /^(|(el |la |the )?(director|directora|narrador|narradora|narrator|(game |dungeon )?master|[dg][jm]))$/;

/** What importing a story would add to a game. */
export async function summaryOf(
  staged: Staged,
  state: GameState,
  earlier: ReadonlyMap<string, readonly Imported[]>,
): Promise<StoryPreview | Refusal> {
  const [authors, pictures] = [new Map<string, number>(), new Set<string>()];
  const files = new Map(staged.pictures.map(({ key, name }) => [key, name]));
  const scenes: ScenePreview[] = [];
  for (const { key, name, parts } of staged.scenes) {
    const before = earlier.get(key) ?? [];
    const keys = new Set(before.map((post) => post.key));
    const samples: ScenePreview["samples"][number][] = [];
    const counts = { fresh: 0, known: 0, firstAt: Number.POSITIVE_INFINITY, lastAt: Number.NEGATIVE_INFINITY };
    for (const part of parts) {
      for (const post of await staged.postsIn(part)) {
        counts.firstAt = Math.min(counts.firstAt, post.at);
        counts.lastAt = Math.max(counts.lastAt, post.at);
        counts[keys.has(post.key) ? "known" : "fresh"] += 1;
        if (keys.has(post.key)) continue;
        authors.set(post.author, (authors.get(post.author) ?? 0) + 1);
        for (const id of picturesIn(post.document)) pictures.add(id);
        if (samples.length < SAMPLES) samples.push(sampleOf(post, files));
      }
    }
    const scene = before[0] && state.scenes[before[0].sceneId];
    const place = { name: scene?.name ?? name, sceneId: scene?.id ?? null, shown: scene?.hidden === false };
    scenes.push({ key, ...place, ...counts, samples });
  }
  if (authors.size > LIMITS.storyAuthors) return { code: "too-many-authors", params: { limit: LIMITS.storyAuthors } };

  const suggest = suggester(state, [...earlier.values()].flat());
  return {
    scenes,
    authors: [...authors].sort((a, b) => b[1] - a[1]).map(([name, posts]) => ({ name, posts, ...suggest(name) })),
    pictures: pictures.size,
    skipped: staged.skipped,
  };
}

function sampleOf(
  { author, at, document }: StoryPost,
  files: ReadonlyMap<string, string>,
): ScenePreview["samples"][number] {
  const described = withPictures(document, (key) => ({ file: files.get(key) ?? "" }));
  if (JSON.stringify(described).length <= SAMPLE_LENGTH) return { author, at, document: described };
  const text = `${[...veiledText(described).slice(0, 2 * SAMPLE_WORDS)].slice(0, SAMPLE_WORDS).join("")}…`;
  return { author, at, document: { type: "doc", content: [{ type: "paragraph", content: [{ type: "text", text }] }] } };
}

function suggester(
  { characters, npcs }: GameState,
  earlier: readonly Imported[],
): (author: string) => Pick<AuthorPreview, "suggested" | "because"> {
  // Of two with one name the later is suggested, so a character before an NPC.
  const cast = [
    ...Object.values(npcs).map(({ id, name }) => ({ name, voice: { kind: "npc", id } as const })),
    ...Object.values(characters)
      .filter(({ status }) => status === "approved")
      .map(({ id, sheet }) => ({ name: sheet.name, voice: { kind: "character", id } as const })),
  ];
  const byName = new Map(cast.map(({ name, voice }) => [fold(name), voice]));
  const byId = new Map<string | null, Voice>(cast.map(({ voice }) => [voice.id, voice]));
  byId.set(null, { kind: "narrator" });
  const chosen = new Map(earlier.toSorted((a, b) => a.at - b.at).map(({ author, voiceId }) => [author, voiceId]));

  return (author) => {
    const voiceId = chosen.get(author);
    const before = voiceId !== undefined && byId.get(voiceId);
    if (before) return { suggested: before, because: "earlier" };
    const namesake = byName.get(fold(author));
    if (namesake) return { suggested: namesake, because: "name" };
    const narrates = NARRATORS.test(fold(author));
    return { suggested: narrates ? { kind: "narrator" } : { kind: "new-npc", name: author }, because: null };
  };
}
