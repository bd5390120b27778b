import { Bell } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "../paths.ts";
import { LinkButton } from "../ui/Button.tsx";
import { canPush } from "./subscribe.ts";
import { useSettings } from "./use-settings.ts";

/** Leads to the settings until they are first saved, if there is any way to reach this person. */
export function AlertOffer(): ReactNode {
  const { t } = useTranslation();
  const { data } = useSettings();
  if (data?.choices !== null || !(data.canMail || canPush())) return null;
  return (
    <LinkButton icon={Bell} href={paths.account}>
      {t("alerts.offer")}
    </LinkButton>
  );
}
