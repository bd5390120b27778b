import { CornerLeftUp } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { EntryCard } from "../cards/EntryCard.tsx";
import type { CardView } from "../cards/headline.ts";
import { useTable } from "../game/table.tsx";
import { CardMenu } from "../gm/CardMenu.tsx";
import { paths } from "../paths.ts";
import { CardDecisions } from "../play/CardDecisions.tsx";
import { RetryButton } from "../play/RetryButton.tsx";
import { LinkButton } from "../ui/Button.tsx";

/** A card in its timeline, with all that can be done about it. */
export function SceneCard({ card }: { card: CardView }): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable();
  const footer = (
    <>
      <CardDecisions entryId={card.id} />
      {card.kind === "task" && <RetryButton task={card} />}
      {card.kind === "correction" && (
        <LinkButton look="quiet" icon={CornerLeftUp} href={paths.entry(view.id, card.sceneId, card.target.id)}>
          {t("scene.corrected")}
        </LinkButton>
      )}
    </>
  );
  return <EntryCard entry={card} footer={footer} menu={gm && <CardMenu entry={card} />} />;
}
