import type { ReactNode } from "react";
import type { EntryOf } from "../../../contract/game/entries.ts";
import type { CraftPurpose } from "../../../contract/workshop/cards.ts";
import type { AnswerProps } from "../../kit/decisions/answer.tsx";
import { when } from "../../kit/entries/Steps.tsx";
import type { Told } from "../../kit/entries/ToldCard.tsx";
import type { Wording } from "../../kit/entries/wording.ts";
import type { Feature } from "../../kit/feature.ts";
import { lazy } from "../../ui/lazy.tsx";

const ProjectControls = lazy(async () => (await import("./ProjectControls.tsx")).ProjectControls, ["workshop"]);

export const WORKSHOP = {
  cards: {
    project: {
      View: lazy(async () => (await import("./ProjectCard.tsx")).ProjectCard, ["workshop"]),
      headline: (card, { t, name }) =>
        t(`cards.project.headline.${card.goal.work}`, { name: name(card.characterId), title: card.goal.thing.name }),
      decisionWords: (card, t) => ({
        title: t(`cards.project.title.${card.goal.work}`, { title: card.goal.thing.name }),
      }),
    },
  },
  rolls: { craft: tellAttempt },
  // Both its player and the GM have a say in a project, whichever of them it waits for.
  answers: { "project-review": { Buttons, shared: true }, project: { Buttons, shared: true } },
} satisfies Feature;

function Buttons({ decision }: AnswerProps): ReactNode {
  return decision.entry.kind === "project" && <ProjectControls decision={decision} project={decision.entry} />;
}

/** An attempt at a project: what came of it, and what it took. */
function tellAttempt(
  { characterId, terms }: EntryOf<"task">,
  { work, materials, minutes, xp, status }: CraftPurpose,
  { t, name, list, time }: Wording,
  result: "success" | "failure",
): Told {
  const levels = list(materials.map(String));
  return {
    headline: t(`cards.project.attempt.${result}.${work}`, { name: name(characterId), title: terms.title }),
    details: [t(`words.stat.${terms.stat}`), status === "moot" && t("cards.project.attempt.moot")],
    steps: [
      ...when(materials.length > 0, {
        rule: "craft.materials",
        text: t("cards.project.attempt.materials", { levels }),
      }),
      { rule: "craft.time", text: time(minutes) },
      ...when(xp > 0, {
        rule: "craft.xp",
        text: t(`cards.project.attempt.xp.${status === "moot" ? "unfinished" : status}`, { xp }),
      }),
    ],
  };
}
