import { Check } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useSubmit } from "../../client/use-submit.ts";
import { Doorway, Welcome } from "../../kit/site/Doorway.tsx";
import { Button } from "../../ui/Button.tsx";
import { Form, FormProblems } from "../../ui/Form.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Failed } from "../../ui/States.tsx";
import { useHash } from "../../ui/use-hash.ts";

/** Where a mail program's "unsubscribe" leads if it opens a browser. It needs no account. */
export function UnsubscribeScreen(): ReactNode {
  const token = useHash();
  return (
    <Doorway>{token ? <Question key={token} token={token} /> : <Failed problem={{ code: "link-unknown" }} />}</Doorway>
  );
}

function Question({ token }: { token: string }): ReactNode {
  const { t } = useTranslation();
  const { submit, busy, problems } = useSubmit();
  const [done, setDone] = useState(false);
  const stop = async (): Promise<void> =>
    setDone((await submit("POST", `/unsubscribe?token=${encodeURIComponent(token)}`)) !== null);
  return (
    <Welcome title={t("alerts.unsubscribe.title")} text={t("alerts.unsubscribe.text")}>
      {done ? (
        <Notice icon={Check}>{t("alerts.unsubscribe.done")}</Notice>
      ) : (
        <Form problems={problems} onSubmit={stop}>
          <FormProblems />
          <Button type="submit" look="primary" busy={busy}>
            {t("alerts.unsubscribe.submit")}
          </Button>
        </Form>
      )}
    </Welcome>
  );
}
