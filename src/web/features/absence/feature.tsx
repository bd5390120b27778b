import { FastForward } from "lucide-react";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { type Told, toldKind } from "../../kit/entries/ToldCard.tsx";
import type { Wording } from "../../kit/entries/wording.ts";
import type { Feature } from "../../kit/feature.ts";
import { lazy } from "../../ui/lazy.tsx";

export const ABSENCE = {
  cards: { "play-out": { ...toldKind(tellPlayOut, () => FastForward), story: true } },
  answers: {
    "play-out": {
      Buttons: lazy(async () => (await import("./PlayOut.tsx")).PlayOutAnswer, ["absence", "commitment"]),
    },
  },
} satisfies Feature;

function tellPlayOut({ status, answers, rounds, stop, atRisk }: EntryOf<"play-out">, { t, name }: Wording): Told {
  return {
    headline: t(`chronicle.playOut.${status}`),
    details: [
      ...answers.map(({ characterId, agree, byGm }) =>
        t(`chronicle.playOut.${byGm ? "byGm" : agree ? "yes" : "no"}`, { name: name(characterId) }),
      ),
      rounds > 0 && t("chronicle.playOut.rounds", { count: rounds }),
      ...atRisk.map((named) => t("chronicle.playOut.atRisk", named)),
    ],
    words: stop && t(`chronicle.playOut.stop.${stop}`),
  };
}
