import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Redirect, useLocation } from "wouter";
import type { Created, LinkInfo } from "../../../contract/site/api.ts";
import { paths } from "../../client/paths.ts";
import { request } from "../../client/request.ts";
import { refreshSession, useSession, useSessionChange } from "../../client/session.ts";
import { useSubmit } from "../../client/use-submit.ts";
import { Doorway, Welcome } from "../../kit/site/Doorway.tsx";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { Form, FormProblems } from "../../ui/Form.tsx";
import { useFormat } from "../../ui/format.ts";
import { Problems } from "../../ui/ProblemText.tsx";
import { type Problem, problemsOf, type Submission } from "../../ui/problems.ts";
import { Failed, Loaded, Loading } from "../../ui/States.tsx";
import { useHash } from "../../ui/use-hash.ts";
import { CredentialsForm, NewPassword } from "./Credentials.tsx";
import { SignInForm } from "./SignIn.tsx";

/** Where every single-use link leads. Opening one does not use it up. */
export function LinkScreen(): ReactNode {
  const token = useHash();
  return (
    <Doorway>{token ? <Inspected key={token} token={token} /> : <Failed problem={{ code: "link-unknown" }} />}</Doorway>
  );
}

function Inspected({ token }: { token: string }): ReactNode {
  const link = useQuery({
    queryKey: ["link", token],
    queryFn: () => request<LinkInfo>("POST", "/links/inspect", { token }),
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  const [problem] = link.isError ? problemsOf(link.error) : [];
  const gameId = problem?.params?.gameId;
  if (gameId) return <Redirect to={paths.game(String(gameId))} replace />;
  if (problem?.code === "link-used") return <Used problem={problem} onSignIn={link.refetch} />;
  return <Loaded query={link}>{(info) => <Purpose token={token} info={info} />}</Loaded>;
}

/** Whoever used it may be back on another device, and is one sign-in from their game. */
function Used({ problem, onSignIn }: { problem: Problem; onSignIn: () => unknown }): ReactNode {
  const { t } = useTranslation();
  const session = useSession();
  const { change, ...submission } = useSessionChange();
  const [asked, setAsked] = useState(false);
  if (session.isPending) return <Loading />;
  if (session.data?.account) return <Failed problem={problem} />;
  return (
    <Welcome title={t("accounts.used")} text={t("accounts.usedText")}>
      {asked ? (
        <CredentialsForm
          action={t("accounts.signIn")}
          submission={submission}
          onSubmit={async (credentials) => (await change("POST", "/session", credentials)) && onSignIn()}
        />
      ) : (
        <Button look="primary" onClick={() => setAsked(true)}>
          {t("accounts.join.own")}
        </Button>
      )}
    </Welcome>
  );
}

function Purpose({ token, info }: { token: string; info: LinkInfo }): ReactNode {
  switch (info.kind) {
    case "setup":
      return <Setup token={token} />;
    case "reset":
      return <Reset token={token} name={info.accountName} />;
    case "invitation":
      return <Join token={token} invitation={info} />;
  }
}

/** Uses the link, which signs in, and leaves it out of the browser's history. */
function useRedeem(path: string, token: string): Submission & { redeem: (body: object) => Promise<void> } {
  const { change, ...submission } = useSessionChange();
  const [, navigate] = useLocation();
  return {
    ...submission,
    redeem: async (body) => {
      if (await change("POST", path, { token, ...body })) navigate(paths.home, { replace: true });
    },
  };
}

function Setup({ token }: { token: string }): ReactNode {
  const { t } = useTranslation();
  const setup = useRedeem("/setup", token);
  return (
    <Welcome title={t("accounts.setup")} text={t("accounts.setupText")}>
      <CredentialsForm isNew action={t("accounts.setupSubmit")} submission={setup} onSubmit={setup.redeem} />
    </Welcome>
  );
}

function Reset({ token, name }: { token: string; name: string }): ReactNode {
  const { t } = useTranslation();
  const { redeem, busy, problems } = useRedeem("/reset", token);
  const [password, setPassword] = useState("");
  return (
    <Welcome title={t("accounts.reset", { name })} text={t("accounts.resetText")}>
      <Form problems={problems} onSubmit={() => redeem({ password })}>
        <NewPassword name="password" label={t("accounts.newPassword")} value={password} onChange={setPassword} />
        <FormProblems />
        <Button type="submit" look="primary" busy={busy}>
          {t("accounts.resetSubmit")}
        </Button>
      </Form>
    </Welcome>
  );
}

interface JoinProps {
  readonly token: string;
  readonly invitation: Extract<LinkInfo, { kind: "invitation" }>;
}

function Join({ token, invitation: { gameName, gmName, characters, reader } }: JoinProps): ReactNode {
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
      text={[
        t(reader ? "members.readers.invited" : "accounts.join.text", { name: gmName }),
        names && t("members.inherits", { names }),
      ]
        .join(" ")
        .trim()}
    >
      <Choice
        name="how"
        label={t("accounts.join.how")}
        value={how}
        onChange={setChosen}
        options={(["new", "own"] as const).map((value) => ({ value, label: t(`accounts.join.${value}`) }))}
      />
      {how === "new" && (
        <CredentialsForm isNew path="account" action={t("accounts.join.create")} submission={joining} onSubmit={join} />
      )}
      {how === "own" && !me && <SignInForm />}
      {how === "own" && me && (
        <>
          <Problems problems={joining.problems} />
          {joinedId ? (
            <LinkButton href={paths.game(String(joinedId))}>{t("accounts.join.open")}</LinkButton>
          ) : (
            <Button look="primary" busy={joining.busy} onClick={() => join(null)}>
              {t("accounts.join.as", { name: me.name })}
            </Button>
          )}
        </>
      )}
    </Welcome>
  );
}
