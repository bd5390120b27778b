import { z } from "zod";
import { anyone, gm, inScene } from "../common/command.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, Remark } from "../common/primitives.ts";
import { Items } from "../items/commands.ts";
import { Commitment, team } from "../rolls/task.ts";
import { Goal, ProjectTerms, Thing } from "./project.ts";

const approval = {
  /** Only what differs from `usualTerms`. `minutes` is required where that leaves it null. */
  terms: ProjectTerms.partial().default({}),
  /** Materials or tools that the GM hands out in the same step. */
  supply: Items.default([]),
  note: Remark,
};

export const WORKSHOP_COMMANDS = {
  "propose-project": anyone("Propose to make, repair or tinker with something", {
    ...inScene,
    characterId: Id,
    goal: Goal,
  }),
  "set-up-project": gm("Give a character a project that is already approved", {
    ...inScene,
    characterId: Id,
    goal: Goal,
    ...approval,
  }),
  /** `decisionId` is the project's, of either kind. On an approved one, what `terms` leaves out stays as it is. */
  "approve-project": gm("Approve a project, or change the terms of an approved one", {
    decisionId: Id,
    /** In place of what the player proposed to make. */
    thing: Thing.nullable().default(null),
    ...approval,
  }),
  "drop-project": anyone("Give a project up, or as GM deny it", { decisionId: Id, note: Remark }),
  /** The project's decision gets a new id with each attempt and each change of terms, so a stale page cannot roll. */
  "work-project": anyone("Make an attempt at a project, or go on after a failure", {
    decisionId: Id,
    /** The project's own if null. The audience is always the project's. */
    sceneId: Id.nullable().default(null),
    /** Materials to take first, where the character has several of a level. */
    materialIds: z.array(Id).max(LIMITS.listItems).default([]),
    commitment: Commitment,
    team,
  }),
} as const;
