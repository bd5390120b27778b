import { CornerLeftUp, Link } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { canVoid, isRolled } from "../../referee/options/entries.ts";
import { EntryCard } from "../cards/EntryCard.tsx";
import type { CardView } from "../cards/headline.ts";
import { useOpenDrawer } from "../game/drawers.tsx";
import { isClosed } from "../game/scenes.ts";
import { useTable } from "../game/table.tsx";
import { CardMenu } from "../gm/CardMenu.tsx";
import { paths } from "../paths.ts";
import { CardDecisions } from "../play/CardDecisions.tsx";
import { RetryButton } from "../play/RetryButton.tsx";
import { IconButton, LinkButton } from "../ui/Button.tsx";
import { lazy } from "../ui/lazy.tsx";

const CardLinkDrawer = lazy(async () => ({ default: (await import("./CardLinkDrawer.tsx")).CardLinkDrawer }));

/** A card in its timeline, with all that can be done about it. */
export function SceneCard({ card }: { card: CardView }): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable();
  const open = useOpenDrawer();
  const link = isRolled(card) && (
    <IconButton
      icon={Link}
      label={t("finding.link.title")}
      onClick={() => open((onClose) => <CardLinkDrawer card={card} onClose={onClose} />)}
    />
  );
  // Whatever else the GM can do to a card, she can also void it.
  const correctable = gm && canVoid(card) && !isClosed(view, card.sceneId);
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
  return <EntryCard entry={card} footer={footer} menu={correctable ? <CardMenu entry={card} /> : link} />;
}
