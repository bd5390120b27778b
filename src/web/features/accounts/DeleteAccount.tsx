import { useQuery } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { Account, Home } from "../../../contract/site/api.ts";
import { paths } from "../../client/paths.ts";
import { request } from "../../client/request.ts";
import { useSessionChange } from "../../client/session.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { TextField } from "../../ui/Field.tsx";
import { useFormat } from "../../ui/format.ts";

export function DeleteAccount({ account }: { account: Account }): ReactNode {
  const { t } = useTranslation();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button look="danger" icon={Trash2} onClick={() => setAsking(true)}>
        {t("members.deletion.title")}
      </Button>
      {asking && <DeletionDrawer account={account} onClose={() => setAsking(false)} />}
    </>
  );
}

function DeletionDrawer({ account, onClose }: { account: Account; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const session = useSessionChange();
  const [password, setPassword] = useState("");
  const home = useQuery({ queryKey: ["home"], queryFn: () => request<Home>("GET", "/home") });
  const views = home.data?.games.map(({ view }) => view) ?? [];
  const names = useFormat().list(views.map(({ header }) => header.settings.name));

  async function erase(): Promise<void> {
    if (!(await session.change("POST", "/account/delete", { password }))) return;
    forget([account.id, ...views.map(({ me }) => me.id)]);
    navigate(paths.home, { replace: true });
  }

  return (
    <Confirm
      question={t("members.deletion.question", { name: account.name })}
      consequences={[
        t("members.deletion.erased"),
        names !== "" && t("members.deletion.games", { names }),
        t("members.deletion.posts"),
      ]}
      action={t("members.deletion.action")}
      icon={Trash2}
      submission={session}
      onConfirm={erase}
      onClose={onClose}
    >
      <TextField
        name="password"
        type="password"
        autoComplete="current-password"
        label={t("members.deletion.password")}
        value={password}
        onChange={setPassword}
      />
    </Confirm>
  );
}

/** Drops the drafts and notes that this device keeps under an account's or a member's id. */
function forget(ids: readonly string[]): void {
  for (const key of Object.keys(localStorage)) if (ids.some((id) => key.includes(id))) localStorage.removeItem(key);
}
