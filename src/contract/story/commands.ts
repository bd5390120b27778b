import { z } from "zod";
import { anyone, evenIfClosed, gm, inScene, Note } from "../common/command.ts";
import { LIMITS } from "../common/limits.ts";
import { Audience, Id, Remark, requiredText } from "../common/primitives.ts";
import { Document, Speaker } from "./document.ts";
import { Front, SceneDetails, SceneStatus } from "./scene.ts";

export const STORY_COMMANDS = {
  "create-scene": gm("Create a scene", { scene: SceneDetails }),
  "edit-scene": evenIfClosed(gm("Rename, hide or recast a scene", { sceneId: Id, scene: SceneDetails })),
  "set-scene-status": evenIfClosed(gm("Close, archive or reopen a scene", { sceneId: Id, status: SceneStatus })),
  "set-front": gm("Give the game a premise and a cover", Front.shape),
  "swap-scenes": evenIfClosed(gm("Make two scenes change places in the list", { sceneId: Id, otherId: Id })),
  "write-post": anyone("Write a post", {
    ...inScene,
    speaker: Speaker,
    document: Document,
    note: Note,
    waitFor: Audience.optional().describe(
      "The characters who then owe a `reply`, of those who can read it. Nobody does in a talk scene or a fight.",
    ),
  }),
  "edit-post": anyone("Edit a post of one's own", {
    entryId: Id,
    document: Document,
    note: Note,
    /** That of the version that was edited. If there is a newer one, the edit is refused. */
    editedAt: z.number().nullable().optional(),
  }),
  "change-speaker": anyone("Put a post that one wrote in another of one's voices", { entryId: Id, speaker: Speaker }),
  "delete-post": anyone("Delete a post of one's own, or as GM any", { entryId: Id }),
  "remove-recipient": anyone("Take a reader off a whisper of one's own", { entryId: Id, readerId: Id }),
  "set-readers": gm("Say who may read some imported posts", {
    entryIds: z
      .array(Id)
      .min(1)
      .max(LIMITS.postsAtOnce)
      .overwrite((ids) => [...new Set(ids)]),
    audience: Audience,
    withSpeakers: z.boolean().default(true).describe("Whether a character also reads the posts in their own voice."),
  }),
  "pin-post": gm("Pin or unpin a post", { entryId: Id, pinned: z.boolean() }),
  "roll-dice": anyone("Roll NdM+K", {
    ...inScene,
    characterId: Id.nullable().default(null),
    dice: requiredText(LIMITS.name),
    label: Remark,
  }),
} as const;
