import type { WORKSHOP_CARDS } from "../../contract/workshop/cards.ts";
import type { WORKSHOP_COMMANDS } from "../../contract/workshop/commands.ts";
import type { Feature } from "../model/feature.ts";
import { pick } from "../view/parts.ts";
import { approveProject, dropProject, proposeProject, setUpProject, workProject } from "./projects.ts";

export const WORKSHOP: Feature<typeof WORKSHOP_COMMANDS, typeof WORKSHOP_CARDS> = {
  handlers: {
    "propose-project": proposeProject,
    "set-up-project": setUpProject,
    "approve-project": approveProject,
    "drop-project": dropProject,
    "work-project": workProject,
  },
  cards: {
    project: {
      view: (card) => pick(card, "kind", "characterId", "goal", "terms", "attempts", "status", "note"),
      words: ({ goal, note }) => [goal.thing.name, goal.thing.text, note],
    },
  },
};
