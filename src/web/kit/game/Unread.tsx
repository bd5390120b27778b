import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import { Chip } from "../../ui/Chip.tsx";

/** "3 nuevos"; `brief` shows the figure alone. */
export function Unread({ count = 0, brief }: { count?: number | undefined; brief?: boolean }): ReactNode {
  const { t } = useTranslation();
  if (count === 0) return null;
  const figure = count < LIMITS.unread ? count : `${LIMITS.unread - 1}+`;
  return (
    <Chip tone="accent">
      {figure} <span className={brief ? "visually-hidden" : undefined}>{t("frame.unread", { count })}</span>
    </Chip>
  );
}
