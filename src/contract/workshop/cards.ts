import { z } from "zod";
import { WORKS } from "../../rules/index.ts";
import { Card } from "../common/card.ts";
import { Id } from "../common/primitives.ts";
import { Goal, ProjectTerms, Thing } from "./project.ts";

export const ProjectCard = Card.extend({
  kind: z.literal("project"),
  characterId: Id,
  /** A carried item's text stays off the card. */
  goal: Goal.extend({ thing: Thing }),
  /** Null until it is approved. */
  terms: ProjectTerms.nullable(),
  /** Attempts begun. With any, the next is a retry, and needs Effort and `retryMaterials`. */
  attempts: z.number(),
  status: z.enum(["proposed", "approved", "finished", "denied", "abandoned"]),
  /** What came with the latest ruling, or with giving it up. */
  note: z.string(),
});

export type ProjectCard = z.infer<typeof ProjectCard>;

/** The purpose of a task's card that is an attempt at a project. Its `terms.title` is the thing's name. */
export const CraftPurpose = z.object({
  kind: z.literal("craft"),
  projectId: Id,
  work: z.enum(WORKS),
  /** What this attempt took: the levels of its materials, and its time. */
  materials: z.array(z.number()),
  minutes: z.number(),
  xp: z.number(),
  /**
   * `waiting`: for a reroll, with the XP set aside. `finished`: with the XP paid. `unfinished`: with the XP kept.
   * `moot`: a success, by a re-rate, at a project that had been closed since; nothing follows from it.
   */
  status: z.enum(["waiting", "finished", "unfinished", "moot"]),
});

export type CraftPurpose = z.infer<typeof CraftPurpose>;

export const WORKSHOP_CARDS = [ProjectCard] as const;
