import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Account } from "../../../contract/site/api.ts";
import { paths } from "../../client/paths.ts";
import { NotFound } from "../../kit/site/NotFound.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { SiteAccounts } from "./SiteAccounts.tsx";
import { SiteGames } from "./SiteGames.tsx";
import { SiteStorage } from "./SiteStorage.tsx";

export function OwnerScreen({ account }: { account: Account }): ReactNode {
  const { t } = useTranslation();
  if (!account.owner) return <NotFound />;
  return (
    <Screen title={t("owner.title")} back={paths.account}>
      <SiteStorage />
      <SiteGames />
      <SiteAccounts />
    </Screen>
  );
}
