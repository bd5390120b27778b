import { Ellipsis } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { EntryView } from "../../../contract/game/entries.ts";
import { IconButton } from "../../ui/Button.tsx";
import { useOpenDrawer } from "../../ui/drawers.tsx";
import { lazy } from "../../ui/lazy.tsx";

const CardDrawer = lazy(async () => ({ default: (await import("./CardDrawer.tsx")).CardDrawer }));

/** The GM's tools for a card. */
export function CardMenu({ entry }: { entry: EntryView }): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  return (
    <IconButton
      icon={Ellipsis}
      label={t("gm.card.title")}
      onClick={() => open((onClose) => <CardDrawer card={entry} onClose={onClose} />)}
    />
  );
}
