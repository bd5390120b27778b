import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { MailStatus } from "../../../contract/site/alerts.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/Field.tsx";
import { Form, FormProblems, reveal } from "../../ui/Form.tsx";
import { useSettingsChange } from "./use-settings.ts";

export function ConfirmEmail({ email, status }: { email: string; status: MailStatus }): ReactNode {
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
