import { z } from "zod";
import { anyone, inPlainView } from "../common/command.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, Line, Name } from "../common/primitives.ts";
import { Commitment } from "../rolls/task.ts";

/** A strike is named by its open `defence` decision. */
const reaction = { decisionId: Id, characterId: Id };

export const TEAMWORK_COMMANDS = {
  "draw-attack": anyone("Draw an attack meant for an ally; the commitment counts if the foe is determined", {
    ...reaction,
    commitment: Commitment.prefault({}),
  }),
  interpose: anyone("Take an attack meant for an ally", reaction),
  help: anyone("Help an ally with the task that `task` names, or the one that they hold", {
    ...inPlainView,
    allyId: Id,
    task: Line,
    skills: z.array(Name).max(LIMITS.claims).default([]),
  }),
  "release-hold": anyone("Stop waiting for the others and roll now", { decisionId: Id }),
  "decline-join": anyone("Tell an ally who is holding a roll not to wait", { decisionId: Id, characterId: Id }),
} as const;
