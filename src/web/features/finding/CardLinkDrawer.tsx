import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";
import { type CardView, headline } from "../../kit/entries/kinds.ts";
import { useWording } from "../../kit/entries/wording.ts";
import { CopyLink } from "../../ui/CopyLink.tsx";
import { Drawer } from "../../ui/Drawer.tsx";

export function CardLinkDrawer({ card, onClose }: { card: CardView; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  return (
    <Drawer title={t("cards.link")} subtitle={headline(card, useWording())} onClose={onClose}>
      <p className="soft">{t("finding.link.detail")}</p>
      <CopyLink url={location.origin + paths.entry(view.id, card.sceneId, card.id)} />
    </Drawer>
  );
}
