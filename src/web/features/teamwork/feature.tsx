import { Users } from "lucide-react";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { type Step, when } from "../../kit/entries/Steps.tsx";
import type { Told } from "../../kit/entries/ToldCard.tsx";
import { toldKind } from "../../kit/entries/ToldCard.tsx";
import { type Wording, weaponName } from "../../kit/entries/wording.ts";
import type { Feature } from "../../kit/feature.ts";
import { holdText } from "../../kit/rolls/hold-text.ts";
import { lazy } from "../../ui/lazy.tsx";

export const TEAMWORK = {
  cards: {
    held: {
      ...toldKind(tellHeld, () => Users),
      decisionWords: (card, t, view) => ({ about: holdText(view, card, t) }),
    },
  },
  answers: {
    held: { Buttons: lazy(async () => (await import("./answers.tsx")).HeldAnswer, ["forms"]) },
    join: { Buttons: lazy(async () => (await import("./answers.tsx")).JoinAnswer, ["forms"]) },
  },
} satisfies Feature;

function tellHeld(held: EntryOf<"held">, wording: Wording): Told {
  const { t } = wording;
  const { title, ranged, status } = held;
  const rule = `team.${held.for}` as const;
  const headline = t(`chronicle.held.${held.for}`, { name: wording.name(held.characterId), count: held.helpers });
  if (status !== "open") return { headline, details: [status === "lapsed" && t("chronicle.held.lapsed")], quiet: rule };
  const needs = held.for === "pincer" ? (`needs.${ranged ? "melee" : "ranged"}` as const) : "together";
  const steps: Step[] = [
    { rule, text: t(`chronicle.held.${needs}`) },
    ...when(held.reroll, { rule: "roll.reroll", text: t("chronicle.held.reroll") }),
  ];
  const what = ranged === null ? title : weaponName(title, wording);
  return { headline, details: [what, held.npc?.name, t(`words.stat.${held.stat}`)], steps };
}
