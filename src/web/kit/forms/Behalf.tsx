import { UserPen } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView } from "../../../contract/game/views.ts";
import { useTable } from "../../client/table.tsx";
import { Notice } from "../../ui/Notice.tsx";

/** Tells the GM that the character is somebody else's. */
export function Behalf({ character: { memberId, name } }: { character: CharacterView }): ReactNode {
  const { t } = useTranslation();
  if (memberId === useTable().view.me.id) return null;
  return <Notice icon={UserPen}>{t("decisions.behalf", { name })}</Notice>;
}
