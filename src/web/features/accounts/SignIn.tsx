import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useSessionChange } from "../../client/session.ts";
import { Doorway, Welcome } from "../../kit/site/Doorway.tsx";
import { Empty } from "../../ui/States.tsx";
import { CredentialsForm } from "./Credentials.tsx";

export function SignInScreen({ needsSetup }: { needsSetup: boolean }): ReactNode {
  const { t } = useTranslation();
  return (
    <Doorway>
      {needsSetup ? (
        <Empty icon={KeyRound} title={t("accounts.noOwner")} text={t("accounts.noOwnerText")} />
      ) : (
        <>
          <Welcome title={t("accounts.signIn")} text={t("accounts.tagline")}>
            <SignInForm />
          </Welcome>
          <p className="soft">{t("accounts.signInHelp")}</p>
        </>
      )}
    </Doorway>
  );
}

export function SignInForm(): ReactNode {
  const { t } = useTranslation();
  const session = useSessionChange();
  return (
    <CredentialsForm
      action={t("accounts.signIn")}
      submission={session}
      onSubmit={(credentials) => session.change("POST", "/session", credentials)}
    />
  );
}
