import { History } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import type { KeptDraft } from "./use-draft.ts";

export function Restored({ draft }: { draft: KeptDraft }): ReactNode {
  const { t } = useTranslation();
  if (!draft.restored) return null;
  return (
    <Notice icon={History}>
      {t("characters.form.restored")}
      <Button onClick={draft.drop}>{t("characters.form.startOver")}</Button>
    </Notice>
  );
}
