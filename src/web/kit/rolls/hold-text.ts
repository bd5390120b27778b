import type { TFunction } from "i18next";
import type { EntryOf } from "../../../contract/game/entries.ts";
import type { GameView } from "../../../contract/game/views.ts";
import { nameOf } from "../../client/people.ts";

/** What a held roll is for, in a few words. */
export function heldTask({ ranged, npc, title, stat }: EntryOf<"held">, t: TFunction): string {
  if (ranged === null) return title || t("decisions.team.task.roll", { stat: t(`words.stat.${stat}`) });
  return npc ? t("decisions.team.task.attackOn", { foe: npc.name }) : t("decisions.team.task.attack");
}

/** Who is holding a roll, and for whom. */
export function holdText(view: GameView, held: EntryOf<"held">, t: TFunction): string {
  return t(
    `decisions.team.holding.${held.for !== "pincer" ? held.for : held.ranged ? "pincerMelee" : "pincerRanged"}`,
    {
      name: nameOf(view, held.characterId),
      foe: held.npc?.name ?? "",
      task: heldTask(held, t),
    },
  );
}
