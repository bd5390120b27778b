import { Check, Server } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Account } from "../../../contract/site/api.ts";
import { paths } from "../../client/paths.ts";
import { useSessionChange } from "../../client/session.ts";
import { LanguageChoice } from "../../kit/site/Language.tsx";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { binder } from "../../ui/binder.ts";
import { TextField } from "../../ui/Field.tsx";
import { Form, FormProblems } from "../../ui/Form.tsx";
import { Section } from "../../ui/List.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { AlertSettings } from "../alerts/AlertSettings.tsx";
import { NewPassword } from "./Credentials.tsx";
import { DeleteAccount } from "./DeleteAccount.tsx";
import { SignOut } from "./SignOut.tsx";

export function AccountScreen({ account }: { account: Account }): ReactNode {
  const { t } = useTranslation();
  return (
    <Screen title={t("accounts.title")} subtitle={account.name} back={paths.home} footer={<SignOut />}>
      {account.owner && (
        <LinkButton icon={Server} href={paths.site}>
          {t("owner.open")}
        </LinkButton>
      )}
      <LanguageChoice />
      <AlertSettings />
      <Section title={t("accounts.password")}>
        <div className="card">
          <ChangePassword />
        </div>
      </Section>
      <DeleteAccount account={account} />
    </Screen>
  );
}

const BLANK = { current: "", password: "" };

function ChangePassword(): ReactNode {
  const { t } = useTranslation();
  const { change, busy, problems } = useSessionChange();
  const [passwords, setPasswords] = useState(BLANK);
  const [changed, setChanged] = useState(false);
  const field = binder(passwords, setPasswords);

  async function save(): Promise<void> {
    const accepted = await change("POST", "/account/password", passwords);
    setChanged(accepted);
    if (accepted) setPasswords(BLANK);
  }

  return (
    <Form problems={problems} onSubmit={save}>
      <TextField
        type="password"
        autoComplete="current-password"
        label={t("accounts.currentPassword")}
        {...field("current")}
      />
      <NewPassword label={t("accounts.newPassword")} {...field("password")} />
      <FormProblems />
      {changed && <Notice icon={Check}>{t("accounts.passwordChanged")}</Notice>}
      <Button type="submit" busy={busy}>
        {t("accounts.changePassword")}
      </Button>
    </Form>
  );
}
