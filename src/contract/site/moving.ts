import { z } from "zod";
import { LIMITS, STORY_LIMITS } from "../common/limits.ts";
import { Id, Name } from "../common/primitives.ts";
import type { Refusal } from "../common/refusals.ts";
import { ReadPacks, type Sample } from "../formats/packs.ts";
import type { StoryRefusal, StorySkipped } from "../formats/story.ts";
import type { Document } from "../story/document.ts";

// Moving a story into a game. The GM's three steps are under `/api/games/:gameId/stories`. The first is a POST there with
// `StartPacks`, answered with `OfPacks`; the files then go end to end to `/api/imports/:importId/pieces/:number`.

/** `POST …/:importId/preview` says where each file ends. A name may have the folders that a page refers to it by. */
export const ReadStory = z.object({
  files: z
    .array(ReadPacks.shape.files.element.extend({ name: z.string().min(1).max(LIMITS.link) }))
    .min(1)
    .max(STORY_LIMITS.files),
  /** For dates that have none, such as `Europe/Madrid`. */
  timeZone: z.string().max(LIMITS.name).refine(isTimeZone),
});
export type ReadStory = z.infer<typeof ReadStory>;

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

/** Who an author's posts are by. A `new-npc` is made unknown to the players; authors who give it one name share it. */
export const Voice = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("narrator") }),
  z.object({ kind: z.enum(["character", "npc"]), id: Id }),
  z.object({ kind: z.literal("new-npc"), name: Name }),
]);
export type Voice = z.infer<typeof Voice>;

export interface ScenePreview {
  readonly key: string;
  readonly name: string;
  /** The scene that an earlier import made of it, which new posts will join. */
  readonly sceneId: string | null;
  /** That scene is not hidden, so new posts will be the GM's alone until she sets their readers. */
  readonly shown: boolean;
  readonly fresh: number;
  /** Imported before, even if deleted since. */
  readonly known: number;
  readonly firstAt: number;
  readonly lastAt: number;
  /** The first few of its new posts, with their pictures as descriptions. A long one is cut short. */
  readonly samples: readonly { readonly author: string; readonly at: number; readonly document: Document }[];
}

export interface AuthorPreview {
  /** As the files have it, and empty if they name nobody. */
  readonly name: string;
  /** Of the new posts. */
  readonly posts: number;
  readonly suggested: Voice;
  /** An `earlier` import's choice, a character or NPC of that `name`, or nothing. */
  readonly because: "earlier" | "name" | null;
}

export interface StoryPreview {
  readonly scenes: readonly ScenePreview[];
  /** Those with new posts, the busiest first. */
  readonly authors: readonly AuthorPreview[];
  /** The files that new posts show as pictures. */
  readonly pictures: number;
  readonly skipped: readonly (Sample<StorySkipped> & Pick<StorySkipped, "reason">)[];
}

/** Why nothing was read. `storyFiles` in the locales words it. */
export interface Unreadable {
  readonly unreadable: StoryRefusal;
}

/** The preview's answer is lines of JSON: how far it is, from 0 to 1, and then how it ended. */
export type PreviewReport = { readonly progress: number } | StoryPreview | Unreadable | Refusal;

/** `POST …/:importId/confirm`. It can be sent again, and then adds only what is still missing. */
export const MoveIn = z.object({
  /** One that is not listed is left out. `name` is for a new scene: one that is there already keeps its own. */
  scenes: z
    .array(z.object({ key: z.string().max(LIMITS.link), name: Name }))
    .min(1)
    .max(LIMITS.scenes),
  /** Every author of a new post in those scenes. */
  authors: z.array(z.object({ name: z.string().max(LIMITS.line), voice: Voice })).max(LIMITS.storyAuthors),
});
export type MoveIn = z.infer<typeof MoveIn>;

export interface MovedIn {
  /** `withheld` are those of the `added` that only the GM can read, since the scene was not hidden. */
  readonly scenes: readonly {
    readonly key: string;
    readonly sceneId: string;
    readonly added: number;
    readonly withheld: number;
  }[];
  /** The files that could not be made into pictures, and why. Their posts have their descriptions instead. */
  readonly lostPictures: Sample<{ readonly file: string; readonly problem: Refusal }>;
}

/** The confirmation's answer, also as lines of JSON. After a refusal, what was added until then stays. */
export type MoveReport = { readonly progress: number } | MovedIn | Refusal;

/** `POST …/stories/speakers` changes nothing. It is a POST since the ids of a campaign's scenes would not fit an address. */
export const OfScenes = z.object({ sceneIds: z.array(Id).min(1).max(LIMITS.scenes) });

/** The NPCs that the players do not know, and that speak a post which all can read once those scenes are shown. */
export const Speakers = z.object({ speakers: z.array(z.object({ id: Id, name: z.string() })) });
export type Speakers = z.infer<typeof Speakers>;
