import { useTranslation } from "react-i18next";
import type { Influence, Lasting } from "../../../contract/effects/shorthand.ts";
import { useFormat } from "../../ui/format.ts";

/** "Cuerda, recurso −1". */
function useInfluenceText(): (influence: Influence) => string {
  const { t } = useTranslation();
  const { signed } = useFormat();
  return ({ kind, label, amount }) => t(`cards.influence.${kind}`, { label, amount: signed(amount) });
}

/** "Aturdido +1 · en su próxima acción de Vigor". */
export function useLastingText(): (effect: Lasting) => string {
  const { t } = useTranslation();
  const influenceText = useInfluenceText();
  return ({ influence, stat, lasts }) => {
    const span = stat ? t(`cards.lastsFor.${lasts}`, { stat: t(`words.stat.${stat}`) }) : t(`cards.lasts.${lasts}`);
    return `${influenceText(influence)} · ${span}`;
  };
}
