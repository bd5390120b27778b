import { useQuery } from "@tanstack/react-query";
import { Ban } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Accounts, ResetLink } from "../../../contract/site/api.ts";
import { queryClient } from "../../client/query-client.ts";
import { request } from "../../client/request.ts";
import { useSubmit } from "../../client/use-submit.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { LinkDrawer } from "../../ui/LinkDrawer.tsx";
import { List, Row, Section } from "../../ui/List.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { Loaded } from "../../ui/States.tsx";
import styles from "./Owner.module.css";

const KEY = ["accounts"];

type SiteAccount = Accounts["accounts"][number];

/** The owner's list of everyone, to give a reset link to or to suspend. */
export function SiteAccounts(): ReactNode {
  const { t } = useTranslation();
  const query = useQuery({ queryKey: KEY, queryFn: () => request<Accounts>("GET", "/accounts") });
  return (
    <Section title={t("accounts.accounts")}>
      <p className="soft">{t("accounts.accountsText")}</p>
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

function AccountRow({ account }: { account: SiteAccount }): ReactNode {
  const { id, name, owner, suspended } = account;
  const { t } = useTranslation();
  const { submit, busy, problems } = useSubmit();
  const [link, setLink] = useState<ResetLink>();

  async function makeLink(): Promise<void> {
    const sent = await submit<ResetLink>("POST", `/accounts/${id}/reset-link`);
    if (sent) setLink(sent.answer);
  }

  const detail = owner ? t("accounts.owner") : suspended ? t("owner.suspension.suspended") : undefined;
  return (
    <Row mark={<Avatar name={name} />} title={name} detail={detail}>
      <div className={styles.actions}>
        {!suspended && (
          <Button look="quiet" aria-label={`${t("accounts.makeResetLink")}: ${name}`} busy={busy} onClick={makeLink}>
            {t("accounts.makeResetLink")}
          </Button>
        )}
        {!owner && <Suspension account={account} />}
      </div>
      <Problems problems={problems} />
      {link && <LinkDrawer title={t("accounts.resetLink", { name })} {...link} onClose={() => setLink(undefined)} />}
    </Row>
  );
}

function Suspension({ account: { id, name, suspended } }: { account: SiteAccount }): ReactNode {
  const { t } = useTranslation();
  const submission = useSubmit();
  const [asking, setAsking] = useState(false);

  async function set(to: boolean): Promise<void> {
    const sent = await submission.submit<Accounts>("POST", `/accounts/${id}/suspension`, { suspended: to });
    if (!sent) return;
    setAsking(false);
    queryClient.setQueryData(KEY, sent.answer);
  }

  if (suspended) {
    const label = t("owner.suspension.lift");
    return (
      <>
        <Button look="quiet" aria-label={`${label}: ${name}`} busy={submission.busy} onClick={() => set(false)}>
          {label}
        </Button>
        <Problems problems={submission.problems} />
      </>
    );
  }
  return (
    <>
      <IconButton icon={Ban} label={t("owner.suspension.suspend", { name })} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          question={t("owner.suspension.question", { name })}
          consequences={[t("owner.suspension.out"), t("owner.suspension.invitations"), t("owner.suspension.kept")]}
          action={t("owner.suspension.action")}
          icon={Ban}
          submission={submission}
          onConfirm={() => set(true)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
