import { useTranslation } from "react-i18next";
import type { EntryView } from "../../contract/entries.ts";
import type { DecisionView, GameView } from "../../contract/views.ts";
import { useTermsText } from "../cards/terms.ts";
import { nameOf } from "../game/people.ts";

interface DecisionText {
  readonly title: string;
  readonly detail: string;
  /** The label of a button that leads to it. */
  readonly action: string;
}

/** What a decision asks of its owner. */
export function useDecisionText(): (view: GameView, decision: DecisionView) => DecisionText {
  const { t } = useTranslation();
  const termsText = useTermsText();

  /** What the texts may say of the card that it hangs on: whose it is, its own words, and a particular. */
  const wordsOf = (view: GameView, entry: EntryView): { name?: string; title?: string; about?: string } => {
    const name = "characterId" in entry && entry.characterId ? nameOf(view, entry.characterId) : "";
    switch (entry.kind) {
      case "offer":
        return { title: entry.terms.title, about: termsText(entry.terms) };
      case "proposal": {
        const effort = t("decisions.effort", { count: entry.effort });
        return { name, title: entry.title, about: `${t(`words.stat.${entry.stat}`)} · ${effort}` };
      }
      case "task":
        return { name, title: entry.terms.title, about: entry.effect ? t(`words.effect.${entry.effect}`) : "" };
      case "intrusion":
        return { name, title: entry.teaser };
      case "review":
        return { name: entry.character.name, about: entry.note };
      default:
        return {};
    }
  };

  return (view, { kind, entry }) => {
    const words = { name: "", title: "", about: "", ...wordsOf(view, entry) };
    return {
      title: t(`decisions.ask.${kind}.title`, words),
      detail: t(`decisions.ask.${kind}.detail`, words),
      action: t(`decisions.ask.${kind}.action`),
    };
  };
}
