import { useTranslation } from "react-i18next";
import type { DecisionView, GameView } from "../../../contract/game/views.ts";
import { veiledText } from "../../../referee/text/document.ts";
import { castOf, nameOf } from "../../client/people.ts";
import { capital, useFormat } from "../../ui/format.ts";
import { kindOf, useKinds } from "../entries/kinds.ts";

interface DecisionText {
  readonly title: string;
  readonly detail: string;
  /** The label of a button that leads to it. */
  readonly action: string;
}

/** The decisions whose title says "you" to a player who has only one character. */
const PERSONAL = [
  "reroll",
  "attack-effect",
  "recovery",
  "initiative",
  "action",
  "defence",
  "intercept",
  "held",
  "join",
  "reply",
] as const;

/** What a decision asks of its owner. */
export function useDecisionText(): (view: GameView, decision: DecisionView) => DecisionText {
  const { t } = useTranslation();
  const kinds = useKinds();
  const format = useFormat();
  return (view, { kind, entry, mine, characterIds, companionId, silentIds }) => {
    const named = (ids: readonly string[]): string => format.list(ids.map((id) => nameOf(view, id)));
    if (kind === "npc-turn" && view.fights.some(({ id, foesStand }) => id === entry.sceneId && !foesStand))
      return { title: t("decisions.won.title"), detail: t("decisions.won.detail"), action: t("decisions.won.action") };
    const name = nameOf(view, ("characterId" in entry && entry.characterId) || (characterIds[0] ?? ""));
    const own =
      entry.kind === "post"
        ? {
            name: named(characterIds),
            title: view.scenes.find(({ id }) => id === entry.sceneId)?.name ?? "",
            about: veiledText(entry.document).trim(),
          }
        : kindOf(entry, kinds).decisionWords?.(entry, t, view);
    const companion = view.npcs.find(({ id }) => id === companionId)?.name ?? "";
    const words = { name, companion, foe: "", title: "", about: "", ...own };
    const personal =
      mine &&
      castOf(view).filter(({ memberId }) => memberId === view.me.id).length === 1 &&
      PERSONAL.find((each) => each === kind);
    const title = t(personal ? `decisions.yours.${personal}` : `decisions.ask.${kind}.title`, words);
    return {
      // It may open with a name such as "un rasgador".
      title: capital(title),
      detail: silentIds ? t("decisions.silent", { names: named(silentIds) }) : t(`decisions.ask.${kind}.detail`, words),
      action: t(`decisions.ask.${kind}.action`),
    };
  };
}
