import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { type CardView, headline } from "../cards/headline.ts";
import { useWording } from "../cards/wording.ts";
import { useTable } from "../game/table.tsx";
import { paths } from "../paths.ts";
import { Drawer } from "../ui/Drawer.tsx";
import { CopyLink } from "./CopyLink.tsx";

export function CardLinkDrawer({ card, onClose }: { card: CardView; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  return (
    <Drawer title={t("finding.link.title")} subtitle={headline(card, useWording())} onClose={onClose}>
      <p className="soft">{t("finding.link.detail")}</p>
      <CopyLink url={location.origin + paths.entry(view.id, card.sceneId, card.id)} />
    </Drawer>
  );
}
