import type { TEAMWORK_CARDS } from "../../contract/teamwork/cards.ts";
import type { TEAMWORK_COMMANDS } from "../../contract/teamwork/commands.ts";
import type { Feature } from "../model/feature.ts";
import { lapse } from "../rolls/hold.ts";
import { pick } from "../view/parts.ts";
import { declineJoin, help, releaseHold } from "./help.ts";
import { drawAttack, interposeFor } from "./protect.ts";

export const TEAMWORK: Feature<typeof TEAMWORK_COMMANDS, typeof TEAMWORK_CARDS> = {
  handlers: {
    "draw-attack": drawAttack,
    interpose: interposeFor,
    help,
    "release-hold": releaseHold,
    "decline-join": declineJoin,
  },
  cards: {
    held: {
      view: (card) => ({
        ...pick(card, "kind", "characterId", "for", "title", "stat", "npc", "ranged", "helpers", "reroll", "status"),
        ...(card.task.roll.kind === "craft" && { projectId: card.task.roll.project.id }),
      }),
      words: ({ title, npc }) => [title, npc?.name],
      title: ({ title }) => title,
      withdraw: lapse,
    },
  },
};
