import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Account, Accounts, ResetLink } from "../../contract/api.ts";
import { request } from "../api/request.ts";
import { useSubmit } from "../api/use-submit.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { Problems } from "../ui/Form.tsx";
import { List, Row, Section } from "../ui/List.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { LinkDrawer } from "./LinkDrawer.tsx";

/** The owner's list of everyone, with a reset link for whoever needs one. */
export function SiteAccounts(): ReactNode {
  const { t } = useTranslation();
  const query = useQuery({ queryKey: ["accounts"], queryFn: () => request<Accounts>("GET", "/accounts") });
  return (
    <Section title={t("account.accounts")}>
      <p className="soft">{t("account.accountsText")}</p>
      <Loaded query={query}>
        {({ accounts }) => (
          <List>
            {accounts.map((account) => (
              <AccountRow key={account.id} account={account} />
            ))}
          </List>
        )}
      </Loaded>
    </Section>
  );
}

function AccountRow({ account: { id, name, owner } }: { account: Account }): ReactNode {
  const { t } = useTranslation();
  const { submit, busy, problems } = useSubmit();
  const [link, setLink] = useState<ResetLink>();

  async function makeLink(): Promise<void> {
    const sent = await submit<ResetLink>("POST", `/accounts/${id}/reset-link`);
    if (sent) setLink(sent.answer);
  }

  return (
    <Row mark={<Avatar name={name} />} title={name} detail={owner ? t("account.owner") : undefined}>
      <Button look="quiet" aria-label={`${t("account.makeResetLink")}: ${name}`} busy={busy} onClick={makeLink}>
        {t("account.makeResetLink")}
      </Button>
      <Problems problems={problems} />
      {link && <LinkDrawer title={t("account.resetLink", { name })} {...link} onClose={() => setLink(undefined)} />}
    </Row>
  );
}
