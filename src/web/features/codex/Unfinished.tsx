import { PencilLine } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStored } from "../../client/drafts/device.tsx";
import { useTable } from "../../client/table.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { Notice } from "../../ui/Notice.tsx";
import styles from "./Codex.module.css";

interface UnfinishedProps extends Pick<ComponentProps<typeof DrawerButton>, "opens"> {
  /** The draft's name. */
  readonly draft: string;
  readonly what: "page" | "part" | "edit";
}

/** Leads back to a draft, which would otherwise seem lost after a reload and pass for saved on another device. */
export function Unfinished({ draft, what, opens }: UnfinishedProps): ReactNode {
  const { t } = useTranslation();
  if (!useStored(useTable().view.id, draft)?.value) return null;
  return (
    <Notice tone="waiting" icon={PencilLine}>
      <div className={styles.withAction}>
        <p>{t(`codex.unfinished.${what}`)}</p>
        <DrawerButton look="quiet" opens={opens}>
          {t("codex.unfinished.resume")}
        </DrawerButton>
      </div>
    </Notice>
  );
}
