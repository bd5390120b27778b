import { z } from "zod";
import { gm } from "../common/command.ts";
import { Audience, Id, Moment } from "../common/primitives.ts";
import { STORY_COMMANDS } from "../story/commands.ts";

const Written = STORY_COMMANDS["write-post"].body.extend({
  waitFor: Audience.default([]),
  when: z
    .enum(["told", "replied"])
    .default("told")
    .describe(
      "With `replied` it goes out by itself once its scene's last reply is in or has lapsed, one post each time.",
    ),
});

/** A post that the GM has written and not yet published. */
export const PostAhead = Written.extend({
  id: Id,
  savedAt: Moment,
  /** It was due, but could no longer be published as it was written. */
  held: z.literal(true).exactOptional(),
});
export type PostAhead = z.infer<typeof PostAhead>;

export const AHEAD_COMMANDS = {
  "save-post-ahead": gm("Write a post to publish later, or change one that waits", {
    ...Written.shape,
    postId: Id.nullable().default(null),
    /** That of the version that was changed. If there is a newer one, the change is refused. */
    savedAt: Moment.optional(),
  }),
  "publish-post-ahead": gm("Publish a post that waits", { postId: Id, savedAt: Moment.optional() }),
  "discard-post-ahead": gm("Discard a post that waits", { postId: Id }),
} as const;
