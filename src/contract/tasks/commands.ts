import { z } from "zod";
import { ActionId, acting, anyone, gm, Ids, inScene, Note, narration } from "../common/command.ts";
import { Id, Line, Name, Remark, Stat } from "../common/primitives.ts";
import { unrolledUse } from "../effects/shorthand.ts";
import { Commitment, Outcomes, Rating, RetryRule, team } from "../rolls/task.ts";
import { Action } from "../world/action.ts";

export const TASK_COMMANDS = {
  "offer-task": gm("Offer a task to each of some characters, or to the first of them to take it", {
    ...inScene,
    title: Line,
    characterIds: Ids,
    takers: z.enum(["each", "first"]).default("each"),
    rating: Rating,
    outcomes: Outcomes.optional().describe(
      "The one that fits is posted to the task's readers whenever a result is final and not sealed.",
    ),
  }),
  "take-task": anyone("Attempt an offered task", {
    decisionId: Id,
    characterId: Id,
    actionId: ActionId,
    commitment: Commitment,
    team,
    narration,
  }),
  "pass-task": anyone("Let an offered task go", { decisionId: Id, characterId: Id }),
  "attempt-task": anyone(
    "Attempt a task whose difficulty is already set: by an NPC, an object, an item or a distance",
    {
      ...acting,
      npcId: Id.nullable().default(null),
      action: Action.nullable().default(null),
      title: Line,
      stat: Stat,
      commitment: Commitment,
      team,
      narration,
    },
  ),
  "propose-task": anyone("Propose a task for the GM to rate", {
    ...acting,
    title: Line,
    stat: Stat,
    commitment: Commitment,
    /** It goes ahead without the others if, once it is rated, they can no longer come together. */
    team,
    action: Action.nullable().default(null),
    askFirst: z.boolean().default(false),
    narration,
  }),
  "rate-proposal": gm("Rate a proposed task, which resolves it or sends it back as an offer", {
    decisionId: Id,
    rating: Rating,
  }),
  "drop-proposal": anyone("Withdraw a proposal, or as GM turn it down", { decisionId: Id, note: Note }),
  "retry-task": anyone("Try a failed or sealed task again", {
    entryId: Id,
    decisionId: ActionId,
    commitment: Commitment,
    team,
  }),
  "rule-retry": gm("Forbid or allow trying a task again", { entryId: Id, retry: RetryRule }),
  "unseal-task": gm(
    "Unseal a task, and with `all` the others of its offer; or an offer, with its rolls past and to come",
    {
      entryId: Id,
      all: z.boolean().default(false),
    },
  ),
  "answer-reroll": anyone("Keep a die, reroll it for 1 XP, or ask allies to pay", {
    decisionId: Id,
    answer: z.enum(["keep", "reroll", "ask"]),
  }),
  "keep-rolls": anyone("Keep several dice, in the order given", { decisionIds: Ids }),
  "answer-ally": anyone("Pay for an ally's reroll, or decline", { decisionId: Id, characterId: Id, pay: z.boolean() }),
  "describe-effect": anyone("Say what a minor or major effect is", { decisionId: Id, text: Line }),
  "use-ability": anyone("Use an ability that needs no roll", {
    ...acting,
    ability: Name,
    note: Remark,
    ...unrolledUse,
    emptyPool: z.boolean().default(false),
  }),
} as const;
