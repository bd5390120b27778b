import { Ellipsis, Link } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { EntryView } from "../../../contract/game/entries.ts";
import { canVoid, isRolled } from "../../../referee/options/entries.ts";
import { isClosed } from "../../client/scenes.ts";
import { useTable } from "../../client/table.tsx";
import { CardDecisions } from "../../kit/decisions/CardDecisions.tsx";
import { EntryCard } from "../../kit/entries/Card.tsx";
import type { CardView } from "../../kit/entries/kinds.ts";
import { kindOf, useKinds } from "../../kit/entries/kinds.ts";
import { IconButton } from "../../ui/Button.tsx";
import { useOpenDrawer } from "../../ui/drawers.tsx";
import { lazy } from "../../ui/lazy.tsx";

const CardLinkDrawer = lazy(
  async () => (await import("../../features/finding/CardLinkDrawer.tsx")).CardLinkDrawer,
  ["finding", "forms"],
);

/** A card in its timeline, with all that can be done about it. */
export function SceneCard({ card }: { card: CardView }): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable();
  const open = useOpenDrawer();
  const { Buttons } = kindOf(card, useKinds());
  const link = isRolled(card) && (
    <IconButton
      icon={Link}
      label={t("cards.link")}
      onClick={() => open((onClose) => <CardLinkDrawer card={card} onClose={onClose} />)}
    />
  );
  // Whatever else the GM can do to a card, she can also void it.
  const correctable = gm && canVoid(card) && !isClosed(view, card.sceneId);
  const footer = (
    <>
      <CardDecisions entryId={card.id} />
      {Buttons && <Buttons card={card} />}
    </>
  );
  return <EntryCard entry={card} footer={footer} menu={correctable ? <CardMenu entry={card} /> : link} />;
}

const CardTools = lazy(
  async () => (await import("../menus/CardTools.tsx")).CardTools,
  ["corrections", "finding", "forms", "intrusions", "items", "tasks"],
);

/** The GM's tools for a card. */
export function CardMenu({ entry }: { entry: EntryView }): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  return (
    <IconButton
      icon={Ellipsis}
      label={t("cards.menu")}
      onClick={() => open((onClose) => <CardTools card={entry} onClose={onClose} />)}
    />
  );
}
