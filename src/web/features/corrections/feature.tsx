import { CornerLeftUp } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";
import type { Feature } from "../../kit/feature.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { lazy } from "../../ui/lazy.tsx";

export const CORRECTIONS = {
  cards: {
    correction: {
      View: lazy(
        async () => (await import("./CorrectionCard.tsx")).CorrectionCard,
        ["characters", "corrected", "creatures", "items"],
      ),
      headline: (card, { t, name }) => {
        const { kind, characterId } = card.target;
        if (card.tool === "rerate") return t("cards.correction.rerate", { name: name(characterId) });
        if (kind === "intrusion") return t("cards.correction.voidIntrusion");
        if (kind === "xp") return t("cards.correction.voidXp");
        if (kind === "deed") return t("cards.correction.voidDeed");
        if (!characterId) return t("cards.correction.void");
        const what = kind === "strike" ? "voidStrike" : kind === "hit" ? "voidHit" : "voidOf";
        return t(`cards.correction.${what}`, { name: name(characterId) });
      },
      Buttons: CorrectedLink,
    },
  },
} satisfies Feature;

function CorrectedLink({ card }: { card: EntryOf<"correction"> }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  return (
    <LinkButton look="quiet" icon={CornerLeftUp} href={paths.entry(view.id, card.sceneId, card.target.id)}>
      {t("scene.corrected")}
    </LinkButton>
  );
}
