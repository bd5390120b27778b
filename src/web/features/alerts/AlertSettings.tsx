import { Bell, BellOff, Check, CircleAlert } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { MailStatus, AlertSettings as Settings } from "../../../contract/site/alerts.ts";
import { Button } from "../../ui/Button.tsx";
import { binder, Checkbox, changedFields, TextField } from "../../ui/Field.tsx";
import { Form, FormProblems } from "../../ui/Form.tsx";
import { Section } from "../../ui/List.tsx";
import { followLanguage } from "../../ui/language.ts";
import { Notice } from "../../ui/Notice.tsx";
import { reveal } from "../../ui/ProblemText.tsx";
import { Loaded } from "../../ui/States.tsx";
import { canPush, subscribe } from "./subscribe.ts";
import { useSettings, useSettingsChange } from "./use-settings.ts";

const NIGHT = { from: 23 * 60, to: 8 * 60 };

const clockOf = (minutes: number): string => new Date(minutes * 60_000).toISOString().slice(11, 16);
const minutesOf = (clock: string): number => Date.parse(`1970-01-01T${clock}Z`) / 60_000;

export function AlertSettings(): ReactNode {
  const { t } = useTranslation();
  return (
    <Section title={t("alerts.title")}>
      <Loaded query={useSettings()}>
        {(settings) => (
          <>
            <div className="card">
              <Choices settings={settings} />
            </div>
            {settings.canMail && settings.choices?.email && settings.mailStatus && !settings.emailConfirmed && (
              <ConfirmEmail email={settings.choices.email} status={settings.mailStatus} />
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Choices({ settings }: { settings: Settings }): ReactNode {
  const { choices, canMail, emailConfirmed, mailStatus, subscribed, pushKey } = settings;
  const { t, i18n } = useTranslation();
  const { change, busy, problems } = useSettingsChange();
  const base = {
    email: choices?.email ?? "",
    quiet: choices?.quiet !== null,
    from: clockOf((choices?.quiet ?? NIGHT).from),
    to: clockOf((choices?.quiet ?? NIGHT).to),
  };
  // What is not touched here follows the account, so that saving drops no address given on another device.
  const [typed, setTyped] = useState<Partial<typeof base> | "saved">({});
  const form = typed === "saved" ? base : { ...base, ...typed };
  const field = binder(form, (next) => setTyped(changedFields(base, next)));
  const [pushRefused, setPushRefused] = useState(false);

  // The language is chosen on this same screen, and messages follow it.
  useEffect(() => followLanguage((language) => void (choices && change("POST", "", { ...choices, language }))));

  const save = (): Promise<boolean> =>
    change("POST", "", {
      language: i18n.language,
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      quiet: form.quiet ? { from: minutesOf(form.from), to: minutesOf(form.to) } : null,
      email: (canMail && form.email.trim()) || null,
    });

  async function submit(): Promise<void> {
    if (await save()) setTyped((now) => (now === typed ? "saved" : now));
  }

  async function startPushes(): Promise<void> {
    const subscription = await subscribe(pushKey);
    setPushRefused(!subscription);
    if (subscription && (await save())) await change("POST", "/push", subscription);
  }

  return (
    <Form problems={problems} onSubmit={submit}>
      <p className="soft">{t("alerts.about")}</p>
      {canPush() ? (
        <Button
          icon={subscribed ? BellOff : Bell}
          onClick={() => (subscribed ? change("DELETE", "/push") : startPushes())}
        >
          {t(subscribed ? "alerts.pushOff" : "alerts.pushOn")}
        </Button>
      ) : (
        <Notice icon={BellOff}>{t("alerts.pushUnavailable")}</Notice>
      )}
      {pushRefused && (
        <Notice tone="waiting" icon={CircleAlert}>
          {t("alerts.pushRefused")}
        </Notice>
      )}
      {canMail && (
        <TextField
          type="email"
          autoComplete="email"
          label={t("alerts.email")}
          hint={t("alerts.emailHint")}
          {...field("email")}
        />
      )}
      {emailConfirmed && form.email.trim() === choices?.email && <Notice icon={Check}>{t("alerts.confirmed")}</Notice>}
      {emailConfirmed && (mailStatus === "delayed" || mailStatus === "failed") && (
        <Notice tone="waiting" icon={CircleAlert}>
          {t(mailStatus === "delayed" ? "alerts.mailDelayed" : "alerts.mailFailed")}
        </Notice>
      )}
      <Checkbox label={t("alerts.quiet")} hint={t("alerts.quietHint")} {...field("quiet")} />
      {form.quiet && (
        <div className="columns">
          <TextField type="time" label={t("alerts.from")} {...field("from")} name="quiet.from" />
          <TextField type="time" label={t("alerts.to")} {...field("to")} name="quiet.to" />
        </div>
      )}
      <FormProblems />
      {typed === "saved" && <Notice icon={Check}>{t("alerts.saved")}</Notice>}
      <Button type="submit" busy={busy}>
        {t("alerts.save")}
      </Button>
    </Form>
  );
}

function ConfirmEmail({ email, status }: { email: string; status: MailStatus }): ReactNode {
  const { t } = useTranslation();
  const { change, busy, problems } = useSettingsChange();
  const [code, setCode] = useState("");
  return (
    <div className="card" ref={reveal}>
      <Form problems={problems} onSubmit={() => change("POST", "/confirm", { code })}>
        <p role="status">{t(`alerts.codeStatus.${status}`, { email })}</p>
        <TextField
          name="code"
          inputMode="numeric"
          autoComplete="one-time-code"
          label={t("alerts.code")}
          hint={t("alerts.codeHint")}
          value={code}
          onChange={setCode}
        />
        <FormProblems />
        <Button type="submit" look="primary" busy={busy}>
          {t("alerts.confirm")}
        </Button>
      </Form>
    </div>
  );
}
