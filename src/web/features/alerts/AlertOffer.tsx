import { Bell } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "../../client/paths.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { canPush } from "./subscribe.ts";
import { useSettings } from "./use-settings.ts";

/** Leads to the settings until they are first saved, if there is any way to reach this person, and when pushes have lapsed. */
export function AlertOffer(): ReactNode {
  const { t } = useTranslation();
  const { data } = useSettings();
  if (!data) return null;
  const lapsed = data.pushEndpoint !== null && !data.subscribed;
  if (!lapsed && (data.choices !== null || !(data.canMail || canPush()))) return null;
  return (
    <LinkButton icon={Bell} href={paths.account}>
      {t(lapsed ? "alerts.pushLapsed" : "alerts.offer")}
    </LinkButton>
  );
}
