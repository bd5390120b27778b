import { useQuery } from "@tanstack/react-query";
import { Check, CircleAlert, Send, Unplug } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Discord } from "../../../contract/site/told.ts";
import { queryClient } from "../../client/query-client.ts";
import { request } from "../../client/request.ts";
import { useTable } from "../../client/table.tsx";
import { useSubmit } from "../../client/use-submit.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/Field.tsx";
import { Form, FormProblems } from "../../ui/Form.tsx";
import { useFormat } from "../../ui/format.ts";
import { Section } from "../../ui/List.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Loaded } from "../../ui/States.tsx";

const WHILE_TESTING_MS = 1_500;

export function DiscordSection(): ReactNode {
  const { view, gm } = useTable("header");
  return gm && <Webhook path={`/games/${view.id}/discord`} />;
}

function Webhook({ path }: { path: string }): ReactNode {
  const { t, i18n } = useTranslation();
  const { submit, busy, problems } = useSubmit();
  const [url, setUrl] = useState("");
  const queryKey = ["discord", path];
  const query = useQuery({
    queryKey,
    queryFn: () => request<Discord>("GET", path),
    refetchInterval: ({ state }) => (state.data?.webhook?.testing ? WHILE_TESTING_MS : false),
    gcTime: 0,
  });

  async function change(method: "POST" | "DELETE", to: string, body?: unknown): Promise<void> {
    const sent = await submit<Discord>(method, to, body);
    if (!sent) return;
    await queryClient.cancelQueries({ queryKey });
    queryClient.setQueryData(queryKey, sent.answer);
    setUrl("");
  }

  return (
    <Section title={t("told.discord.title")}>
      <p className="soft">{t("told.discord.about")}</p>
      <Loaded query={query}>
        {({ webhook }) => (
          <div className="card">
            <Form problems={problems} onSubmit={() => change("POST", path, { url, language: i18n.language })}>
              {webhook && <Status webhook={webhook} />}
              {webhook && webhook.lastFailure?.why !== "gone" ? (
                <Button icon={Send} busy={busy || webhook.testing} onClick={() => change("POST", `${path}/test`, {})}>
                  {t("told.discord.test")}
                </Button>
              ) : (
                <>
                  <TextField
                    name="url"
                    inputMode="url"
                    autoComplete="off"
                    label={t("told.discord.url")}
                    hint={t("told.discord.urlHint")}
                    value={url}
                    onChange={setUrl}
                  />
                  <Button type="submit" busy={busy}>
                    {t("told.discord.connect")}
                  </Button>
                </>
              )}
              {webhook && (
                <Button icon={Unplug} onClick={() => change("DELETE", path)}>
                  {t("told.discord.disconnect")}
                </Button>
              )}
              <FormProblems />
            </Form>
          </div>
        )}
      </Loaded>
    </Section>
  );
}

function Status({ webhook }: { webhook: NonNullable<Discord["webhook"]> }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { number, language, sentAt, lastFailure } = webhook;
  const failure =
    lastFailure &&
    `${t("told.discord.failed", { when: format.when(lastFailure.at) })} ${t(`told.discord.why.${lastFailure.why}`)}`;
  const failing = lastFailure !== null && lastFailure.at >= (sentAt ?? 0);
  return (
    <>
      <p>{t(`told.discord.named.${language}`, { number })}</p>
      {failing ? (
        <Notice tone="waiting" icon={CircleAlert}>
          {failure}
        </Notice>
      ) : (
        <>
          {sentAt !== null && <Notice icon={Check}>{t("told.discord.sent", { when: format.when(sentAt) })}</Notice>}
          {failure && <p className="soft">{failure}</p>}
        </>
      )}
    </>
  );
}
