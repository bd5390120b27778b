import { PawPrint } from "lucide-react";
import { Die } from "../../kit/entries/Card.tsx";
import { toldKind } from "../../kit/entries/ToldCard.tsx";
import type { Feature } from "../../kit/feature.ts";
import { lazy } from "../../ui/lazy.tsx";
import { briefCompanion, dieOf, tellCompanion } from "./chronicle.ts";

const Buttons = lazy(async () => (await import("./answers.tsx")).CompanionAnswer, ["companions"]);

export const COMPANIONS = {
  cards: {
    companion: {
      ...toldKind(
        tellCompanion,
        () => PawPrint,
        (card) => {
          const die = dieOf(card);
          return die && <Die {...die} />;
        },
      ),
      announced: tellCompanion,
      brief: briefCompanion,
      foldsUnder: ({ deed }) => (deed.kind === "attacked" ? deed.npc.id : undefined),
      decisionWords: ({ deed }) => ({
        foe: "npc" in deed ? deed.npc.name : "",
        title: "title" in deed ? deed.title : "",
      }),
    },
  },
  answers: { "companion-defence": { Buttons }, "companion-action": { Buttons }, "companion-task": { Buttons } },
} satisfies Feature;
