import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import { Button } from "../../ui/Button.tsx";
import { binder, Checkbox, type FieldProps, TextField } from "../../ui/Field.tsx";
import { Form, FormProblems } from "../../ui/Form.tsx";
import type { Submission } from "../../ui/problems.ts";

/** It can be shown, since there is no e-mail to make up for a typo. */
export function NewPassword(field: FieldProps<string>): ReactNode {
  const { t } = useTranslation();
  const [shown, setShown] = useState(false);
  return (
    <div>
      <TextField
        {...field}
        type={shown ? "text" : "password"}
        autoComplete="new-password"
        autoCapitalize="none"
        hint={t("accounts.passwordHint", { limit: LIMITS.passwordMin })}
      />
      <Checkbox name="shown" label={t("accounts.showPassword")} value={shown} onChange={setShown} />
    </div>
  );
}

interface CredentialsProps {
  /** They are for an account that does not exist yet. */
  readonly isNew?: boolean;
  /** Where they sit in the request's body. */
  readonly path?: string;
  readonly action: string;
  readonly submission: Submission;
  readonly onSubmit: (credentials: { name: string; password: string }) => void;
}

export function CredentialsForm({ isNew, path, action, submission, onSubmit }: CredentialsProps): ReactNode {
  const { t } = useTranslation();
  const [credentials, setCredentials] = useState({ name: "", password: "" });
  const field = binder(credentials, setCredentials, path);
  const password = { label: t("accounts.password"), ...field("password") };
  return (
    <Form problems={submission.problems} onSubmit={() => onSubmit(credentials)}>
      <TextField
        label={t("accounts.name")}
        hint={isNew ? t("accounts.nameHint") : undefined}
        autoComplete="username"
        {...field("name")}
      />
      {isNew ? (
        <NewPassword {...password} />
      ) : (
        <TextField type="password" autoComplete="current-password" {...password} />
      )}
      <FormProblems />
      <Button type="submit" look="primary" busy={submission.busy}>
        {action}
      </Button>
    </Form>
  );
}
