import { Compass } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "../../client/paths.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Empty } from "../../ui/States.tsx";

export function NotFound({ back }: { back?: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Screen title="Tirada" back={back}>
      <Empty icon={Compass} title={t("frame.notFound")} text={t("frame.notFoundText")}>
        <LinkButton href={paths.home}>{t("common.home")}</LinkButton>
      </Empty>
    </Screen>
  );
}
