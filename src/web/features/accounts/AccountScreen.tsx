import { useQuery } from "@tanstack/react-query";
import { Check, LogOut, Server, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { Account, Home } from "../../../contract/site/api.ts";
import { plainText } from "../../../referee/text/document.ts";
import { useDrafts } from "../../client/drafts/device.tsx";
import type { Text } from "../../client/drafts/text.ts";
import { paths } from "../../client/paths.ts";
import { request } from "../../client/request.ts";
import { useSessionChange } from "../../client/session.ts";
import { LanguageChoice } from "../../kit/site/Language.tsx";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { binder, TextField } from "../../ui/Field.tsx";
import { Form, FormProblems } from "../../ui/Form.tsx";
import { useFormat } from "../../ui/format.ts";
import { Section } from "../../ui/List.tsx";
import { LongText } from "../../ui/LongText.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { type Problem, problemsOf } from "../../ui/problems.ts";
import { Screen } from "../../ui/Screen.tsx";
import { AlertSettings } from "../alerts/AlertSettings.tsx";
import { NewPassword } from "./Credentials.tsx";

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

/** Leaves no draft in the browser. Those that the server does not have are shown first, and go only if asked. */
function SignOut(): ReactNode {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const drafts = useDrafts();
  const session = useSessionChange();
  const [saving, setSaving] = useState(false);
  const [failed, setFailed] = useState<readonly Problem[]>([]);
  const [asking, setAsking] = useState(false);

  async function leave(): Promise<void> {
    if (!(await session.change("DELETE", "/session"))) return;
    drafts.forget();
    navigate(paths.home);
  }

  async function saveAndLeave(): Promise<void> {
    if (saving) return;
    setSaving(true);
    setFailed([]);
    try {
      for (const { view } of (await request<Home>("GET", "/home")).games) await drafts.upgrade(view);
      await drafts.save();
      if (drafts.unsaved().length > 0) setAsking(true);
      else await leave();
    } catch (error) {
      // A session that is over can save nothing, and is still to be left.
      if (problemsOf(error)[0]?.code !== "signed-out") setFailed(problemsOf(error));
      else if (drafts.unsaved().length > 0) setAsking(true);
      else await leave();
    }
    setSaving(false);
  }

  const unsaved = asking ? drafts.unsaved() : [];
  return (
    <>
      <Problems problems={asking ? [] : [...failed, ...session.problems]} />
      <Button icon={LogOut} busy={saving} onClick={saveAndLeave}>
        {t("accounts.signOut")}
      </Button>
      {asking && (
        <Confirm
          question={t("accounts.unsaved.title", { count: unsaved.length })}
          consequences={[t("accounts.unsaved.text")]}
          action={t("accounts.unsaved.action")}
          icon={LogOut}
          submission={session}
          onConfirm={leave}
          onClose={() => setAsking(false)}
        >
          {unsaved.map((slot) => (
            <div key={slot.gameId + slot.name} className="card">
              <LongText>
                {wordsIn(drafts.get(slot)?.value) ??
                  t(slot.name.startsWith("plan.") ? "accounts.unsaved.turn" : "accounts.unsaved.sheet")}
              </LongText>
            </div>
          ))}
        </Confirm>
      )}
    </>
  );
}

function wordsIn(value: unknown): string | null {
  if (typeof value === "string") return value;
  const { document, note } = (value ?? {}) as Partial<Text>;
  return document ? `${plainText(document)}\n${note}`.trim() : null;
}

function DeleteAccount({ account }: { account: Account }): ReactNode {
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
