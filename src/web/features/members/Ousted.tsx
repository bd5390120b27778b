import { DoorOpen } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "../../client/paths.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Empty } from "../../ui/States.tsx";

/** Takes the place of a game that was on show when its member lost their seat. */
export function Ousted({ gameName }: { gameName: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Screen title={gameName} back={paths.home}>
      <div role="alert">
        <Empty icon={DoorOpen} title={t("members.ousted.title")} text={t("members.ousted.text")}>
          <LinkButton href={paths.home}>{t("common.home")}</LinkButton>
        </Empty>
      </div>
    </Screen>
  );
}
