import type { EntryOf } from "../../../contract/game/entries.ts";
import type { CraftPurpose } from "../../../contract/workshop/cards.ts";
import { when } from "../../kit/entries/Steps.tsx";
import type { Told } from "../../kit/entries/ToldCard.tsx";
import type { Wording } from "../../kit/entries/wording.ts";

/** An attempt at a project: what came of it, and what it took. */
export function tellAttempt(
  { characterId, terms }: EntryOf<"task">,
  { work, materials, minutes, xp, status }: CraftPurpose,
  result: "success" | "failure",
  { t, name, list, time }: Wording,
): Told {
  const levels = list(materials.map(String));
  return {
    headline: t(`workshop.attempt.${result}.${work}`, { name: name(characterId), title: terms.title }),
    details: [t(`words.stat.${terms.stat}`), status === "moot" && t("workshop.attempt.moot")],
    steps: [
      ...when(materials.length > 0, { rule: "craft.materials", text: t("workshop.attempt.materials", { levels }) }),
      { rule: "craft.time", text: time(minutes) },
      ...when(xp > 0, {
        rule: "craft.xp",
        text: t(`workshop.attempt.xp.${status === "moot" ? "unfinished" : status}`, { xp }),
      }),
    ],
  };
}
