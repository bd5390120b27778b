import { z } from "zod";
import { PageDetails } from "../../contract/codex/page.ts";
import { IMPORT_LIMITS } from "../../contract/common/limits.ts";
import { Id, Moment } from "../../contract/common/primitives.ts";
import { Place } from "./cards.ts";

/** Some readers of a part, since when, and the card with which they would lose it. */
const Grant = Place.unwrap().omit({ sceneId: true }).extend({ at: Moment, causeId: Id.nullable() }).readonly();
export type Grant = z.infer<typeof Grant>;

/** Its text is kept outside the state. One with no author is the chair's. */
const Part = z
  .object({
    id: Id,
    authorId: Id.nullable(),
    writtenAt: Moment,
    savedAt: Moment,
    pictureIds: z.array(Id).max(IMPORT_LIMITS.decisions).readonly(),
    grants: z.array(Grant).readonly(),
  })
  .readonly();
export type Part = z.infer<typeof Part>;

/** Read it by `pageOf`: an NPC's page is stored only once it has been changed. */
export const Page = PageDetails.extend({ id: Id, authorId: Id.nullable(), parts: z.array(Part).readonly() }).readonly();
export type Page = z.infer<typeof Page>;
