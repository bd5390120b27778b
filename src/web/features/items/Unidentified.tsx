import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Secret } from "../../ui/Field.tsx";

/** Whether what the GM hands out, from loot or from her library, arrives unidentified. */
export function Unidentified(props: { value: boolean; onChange: (value: boolean) => void }): ReactNode {
  const { t } = useTranslation();
  return <Secret name="hidden" label={t("items.form.hidden")} hint={t("stash.loot.hidden")} {...props} />;
}
