import type { ReactNode } from "react";
import { ABSENCE } from "../features/absence/feature.tsx";
import { CHARACTERS } from "../features/characters/feature.tsx";
import { CODEX } from "../features/codex/feature.tsx";
import { COMPANIONS } from "../features/companions/feature.tsx";
import { CORRECTIONS } from "../features/corrections/feature.tsx";
import { EFFECTS } from "../features/effects/feature.tsx";
import { FIGHTS } from "../features/fights/feature.tsx";
import { INTRUSIONS } from "../features/intrusions/feature.tsx";
import { ITEMS } from "../features/items/feature.tsx";
import { RECOVERY } from "../features/recovery/feature.tsx";
import { STORY } from "../features/story/feature.tsx";
import { TASKS } from "../features/tasks/feature.tsx";
import { TEAMWORK } from "../features/teamwork/feature.tsx";
import { TURNS } from "../features/turns/feature.tsx";
import { WORKSHOP } from "../features/workshop/feature.tsx";
import { WORLD } from "../features/world/feature.tsx";
import { PageCardContext } from "../kit/codex/open-page.tsx";
import type { Answering } from "../kit/decisions/answer.tsx";
import { AnsweringContext } from "../kit/decisions/answer.tsx";
import type { Kinds } from "../kit/entries/kinds.ts";
import { KindsContext } from "../kit/entries/kinds.ts";
import { lazy } from "../ui/lazy.tsx";

export const KINDS: Kinds = {
  cards: {
    ...STORY.cards,
    ...TASKS.cards,
    ...INTRUSIONS.cards,
    ...EFFECTS.cards,
    ...CHARACTERS.cards,
    ...CORRECTIONS.cards,
    ...FIGHTS.cards,
    ...ABSENCE.cards,
    ...TEAMWORK.cards,
    ...COMPANIONS.cards,
    ...RECOVERY.cards,
    ...ITEMS.cards,
    ...WORKSHOP.cards,
    ...WORLD.cards,
    ...CODEX.cards,
  },
  rolls: { ...TASKS.rolls, ...FIGHTS.rolls, ...RECOVERY.rolls, ...WORKSHOP.rolls },
};

const ANSWERING: Answering = {
  answers: {
    ...TASKS.answers,
    ...TURNS.answers,
    ...INTRUSIONS.answers,
    ...EFFECTS.answers,
    ...CHARACTERS.answers,
    ...FIGHTS.answers,
    ...ABSENCE.answers,
    ...TEAMWORK.answers,
    ...COMPANIONS.answers,
    ...RECOVERY.answers,
    ...WORKSHOP.answers,
  },
  ActDrawer: lazy(
    async () => (await import("./menus/ActDrawer.tsx")).ActDrawer,
    [
      "absence",
      "characters",
      "commitment",
      "companions",
      "effects",
      "fights",
      "forms",
      "items",
      "recovery",
      "refusals",
      "stash",
      "teamwork",
      "uses",
      "world",
    ],
  ),
  SettleDrawer: lazy(async () => (await import("../features/absence/Defaults.tsx")).SettleDrawer, ["absence"]),
};

const PageCard = lazy(
  async () => (await import("../features/codex/PageCard.tsx")).PageCard,
  ["characters", "codex", "companions", "creatures", "forms", "pages", "pictures", "world"],
);

/** Lets everything below show any feature's cards, answer any feature's decisions and open a page of the codex. */
export function FeaturesProvider({ children }: { children: ReactNode }): ReactNode {
  return (
    <KindsContext value={KINDS}>
      <AnsweringContext value={ANSWERING}>
        <PageCardContext value={PageCard}>{children}</PageCardContext>
      </AnsweringContext>
    </KindsContext>
  );
}
