import type { INTRUSION_CARDS } from "../../contract/intrusions/cards.ts";
import type { INTRUSION_COMMANDS } from "../../contract/intrusions/commands.ts";
import type { IntrusionCard } from "../model/cards.ts";
import { ask } from "../model/decisions.ts";
import type { Face, Feature } from "../model/feature.ts";
import type { Viewer } from "../model/viewer.ts";
import { pick } from "../view/parts.ts";
import { answerIntrusion, intrude, intrudeOnTask, useFreeIntrusion } from "./intrude.ts";
import { awardXp, giveXp } from "./xp.ts";

export const INTRUSIONS: Feature<typeof INTRUSION_COMMANDS, typeof INTRUSION_CARDS> = {
  handlers: {
    intrude,
    "intrude-on-task": intrudeOnTask,
    "use-free-intrusion": useFreeIntrusion,
    "answer-intrusion": answerIntrusion,
    "give-xp": giveXp,
    "award-xp": awardXp,
  },
  cards: {
    intrusion: {
      view: viewIntrusion,
      words: ({ teaser, text }) => [teaser, text],
      title: ({ teaser }) => teaser,
      askAgain: (tx, { id, status, characterId }) => status === "open" && ask(tx, "intrusion", id, [characterId]),
    },
    xp: {
      view: (card) => pick(card, "kind", "fromId", "characterIds", "amount", "reason"),
      words: ({ reason }) => [reason],
      title: ({ reason }) => reason,
    },
  },
};

function viewIntrusion(card: IntrusionCard, { gm }: Viewer): Face<"intrusion"> {
  const happened = card.status !== "open" && card.status !== "refused" && card.status !== "withdrawn";
  return {
    ...pick(card, "kind", "characterId", "teaser", "free", "status"),
    text: gm || happened ? card.text : null,
    forcesRoll: card.reopens !== null,
    moreDamage: card.worsens !== null,
  };
}
