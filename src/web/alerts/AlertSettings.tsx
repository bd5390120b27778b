import { useQuery, useQueryClient } from "@tanstack/react-query";
import { Bell, BellOff, Check, CircleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { AlertSettings as Settings } from "../../contract/alerts.ts";
import { request } from "../api/request.ts";
import { type Submission, useSubmit } from "../api/use-submit.ts";
import { Button } from "../ui/Button.tsx";
import { Checkbox } from "../ui/Choice.tsx";
import { TextField } from "../ui/Field.tsx";
import { Form, FormProblems } from "../ui/Form.tsx";
import { Section } from "../ui/List.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { Notice } from "../ui/Notice.tsx";
import { canPush, subscribe } from "./subscribe.ts";

const PATH = "/account/alerts";
const KEY = ["alert-settings"];
const NIGHT = { from: 23 * 60, to: 8 * 60 };

const clockOf = (minutes: number): string => new Date(minutes * 60_000).toISOString().slice(11, 16);
const minutesOf = (clock: string): number => Date.parse(`1970-01-01T${clock}Z`) / 60_000;

export function AlertSettings(): ReactNode {
  const { t } = useTranslation();
  const query = useQuery({ queryKey: KEY, queryFn: () => request<Settings>("GET", PATH) });
  return (
    <Section title={t("alerts.title")}>
      <Loaded query={query}>
        {(settings) => (
          <div className="card stack">
            <Choices settings={settings} />
            {settings.choices?.email &&
              (settings.emailConfirmed ? <Notice icon={Check}>{t("alerts.confirmed")}</Notice> : <Confirm />)}
          </div>
        )}
      </Loaded>
    </Section>
  );
}

function useChange(): Submission & {
  change: (method: "POST" | "DELETE", path: string, body?: unknown) => Promise<boolean>;
} {
  const client = useQueryClient();
  const { submit, busy, problems } = useSubmit();
  return {
    busy,
    problems,
    change: async (method, path, body) => {
      const sent = await submit<Settings>(method, PATH + path, body);
      if (sent) client.setQueryData(KEY, sent.answer);
      return sent !== null;
    },
  };
}

function Choices({ settings: { choices, canMail, subscribed, pushKey } }: { settings: Settings }): ReactNode {
  const { t, i18n } = useTranslation();
  const { change, busy, problems } = useChange();
  const [email, setEmail] = useState(choices?.email ?? "");
  const [quiet, setQuiet] = useState(choices?.quiet !== null);
  const [from, setFrom] = useState(clockOf((choices?.quiet ?? NIGHT).from));
  const [to, setTo] = useState(clockOf((choices?.quiet ?? NIGHT).to));
  const [news, setNews] = useState<"saved" | "pushRefused" | null>(null);

  const save = (): Promise<boolean> =>
    change("POST", "", {
      language: i18n.language,
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      quiet: quiet ? { from: minutesOf(from), to: minutesOf(to) } : null,
      email: (canMail && email.trim()) || null,
    });

  async function startPushes(): Promise<void> {
    const subscription = await subscribe(pushKey);
    setNews(subscription ? null : "pushRefused");
    if (subscription && (await save())) await change("POST", "/push", subscription);
  }

  return (
    <Form problems={problems} onSubmit={async () => setNews((await save()) ? "saved" : null)}>
      <p className="soft">{t("alerts.about")}</p>
      {!canPush() ? (
        <Notice icon={BellOff}>{t("alerts.pushUnavailable")}</Notice>
      ) : (
        <Button
          icon={subscribed ? BellOff : Bell}
          onClick={() => (subscribed ? change("DELETE", "/push") : startPushes())}
        >
          {t(subscribed ? "alerts.pushOff" : "alerts.pushOn")}
        </Button>
      )}
      {canMail && (
        <TextField
          name="email"
          type="email"
          autoComplete="email"
          label={t("alerts.email")}
          hint={t("alerts.emailHint")}
          value={email}
          onChange={setEmail}
        />
      )}
      <Checkbox name="quiet" label={t("alerts.quiet")} hint={t("alerts.quietHint")} value={quiet} onChange={setQuiet} />
      {quiet && (
        <div className="columns">
          <TextField name="quiet.from" type="time" label={t("alerts.from")} value={from} onChange={setFrom} />
          <TextField name="quiet.to" type="time" label={t("alerts.to")} value={to} onChange={setTo} />
        </div>
      )}
      <FormProblems />
      {news && <Notice icon={news === "saved" ? Check : CircleAlert}>{t(`alerts.${news}`)}</Notice>}
      <Button type="submit" busy={busy}>
        {t("alerts.save")}
      </Button>
    </Form>
  );
}

function Confirm(): ReactNode {
  const { t } = useTranslation();
  const { change, busy, problems } = useChange();
  const [code, setCode] = useState("");
  return (
    <Form problems={problems} onSubmit={() => change("POST", "/confirm", { code })}>
      <TextField
        name="code"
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
  );
}
