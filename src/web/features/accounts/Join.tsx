import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { Created, LinkInfo } from "../../../contract/site/api.ts";
import { paths } from "../../client/paths.ts";
import { refreshSession, useSession } from "../../client/session.ts";
import { useSubmit } from "../../client/use-submit.ts";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Problems } from "../../ui/Form.tsx";
import { useFormat } from "../../ui/format.ts";
import { CredentialsForm } from "./Credentials.tsx";
import { Welcome } from "./Doorway.tsx";
import { SignInForm } from "./SignIn.tsx";

interface JoinProps {
  readonly token: string;
  readonly invitation: Extract<LinkInfo, { kind: "invitation" }>;
}

export function Join({ token, invitation: { gameName, gmName, characters } }: JoinProps): ReactNode {
  const { t } = useTranslation();
  const names = useFormat().list(characters);
  const [, navigate] = useLocation();
  const me = useSession().data?.account;
  const [chosen, setChosen] = useState<"new" | "own">();
  const how = chosen ?? (me ? "own" : "new");
  const joining = useSubmit();
  const joinedId = joining.problems.find(({ code }) => code === "already-a-member")?.params?.gameId;

  async function join(account: { name: string; password: string } | null): Promise<void> {
    const sent = await joining.submit<Created>("POST", "/join", { token, account });
    if (!sent) return;
    await refreshSession();
    navigate(paths.game(sent.answer.gameId), { replace: true });
  }

  return (
    <Welcome
      title={gameName}
      text={[t("account.join.text", { name: gmName }), names && t("people.inherits", { names })].join(" ").trim()}
    >
      <Choice
        name="how"
        label={t("account.join.how")}
        value={how}
        onChange={setChosen}
        options={(["new", "own"] as const).map((value) => ({ value, label: t(`account.join.${value}`) }))}
      />
      {how === "new" && (
        <CredentialsForm isNew path="account" action={t("account.join.create")} submission={joining} onSubmit={join} />
      )}
      {how === "own" && !me && <SignInForm />}
      {how === "own" && me && (
        <>
          <Problems problems={joining.problems} />
          {joinedId ? (
            <LinkButton href={paths.game(String(joinedId))}>{t("account.join.open")}</LinkButton>
          ) : (
            <Button look="primary" busy={joining.busy} onClick={() => join(null)}>
              {t("account.join.as", { name: me.name })}
            </Button>
          )}
        </>
      )}
    </Welcome>
  );
}
