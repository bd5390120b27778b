import { useQuery } from "@tanstack/react-query";
import { Ban, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Account, Accounts, ResetLink } from "../../../contract/site/api.ts";
import type { SiteGames as Listing, SiteGame } from "../../../contract/site/owner.ts";
import { paths } from "../../client/paths.ts";
import { queryClient } from "../../client/query-client.ts";
import { request } from "../../client/request.ts";
import { useSubmit } from "../../client/use-submit.ts";
import { NotFound } from "../../kit/site/NotFound.tsx";
import { Avatar } from "../../ui/Avatar.tsx";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { TextField } from "../../ui/Field.tsx";
import { useFormat } from "../../ui/format.ts";
import { LinkDrawer } from "../../ui/LinkDrawer.tsx";
import { List, Row, Section } from "../../ui/List.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Loaded } from "../../ui/States.tsx";
import styles from "./Owner.module.css";
import { SiteStorage, STORAGE_KEY, useSize } from "./SiteStorage.tsx";

export function OwnerScreen({ account }: { account: Account }): ReactNode {
  const { t } = useTranslation();
  if (!account.owner) return <NotFound />;
  return (
    <Screen title={t("owner.title")} back={paths.account}>
      <SiteStorage />
      <SiteGames />
      <SiteAccounts />
    </Screen>
  );
}

const GAMES_KEY = ["site", "games"];

/** Every game, the largest first. */
function SiteGames(): ReactNode {
  const { t } = useTranslation();
  const query = useQuery({ queryKey: GAMES_KEY, queryFn: () => request<Listing>("GET", "/site/games") });
  return (
    <Section title={t("owner.games.title")}>
      <Loaded query={query}>
        {({ games }) => (
          <>
            <p className="soft">{t(games.length === 0 ? "owner.games.none" : "owner.games.text")}</p>
            <List>
              {games.map((game) => (
                <GameRow key={game.id} game={game} />
              ))}
            </List>
          </>
        )}
      </Loaded>
    </Section>
  );
}

function GameRow({ game }: { game: SiteGame }): ReactNode {
  const { t } = useTranslation();
  const { when } = useFormat();
  const size = useSize();
  const [asking, setAsking] = useState(false);
  const name = game.name ?? t("owner.games.unreadable");
  const detail = [
    game.pictureBytes > 0
      ? t("owner.games.withPictures", { size: size(game.bytes), pictures: size(game.pictureBytes) })
      : size(game.bytes),
    game.gm === null ? t("owner.games.noGm") : t("owner.games.gm", { name: game.gm }),
    t("owner.games.players", { count: game.players.length }),
    t("owner.games.active", { when: when(game.activeAt) }),
  ];
  return (
    <Row title={name} detail={detail.join(" · ")}>
      <IconButton icon={Trash2} label={t("owner.games.delete", { name })} onClick={() => setAsking(true)} />
      {asking && <DeletionDrawer game={game} name={name} onClose={() => setAsking(false)} />}
    </Row>
  );
}

function DeletionDrawer({ game, name, onClose }: { game: SiteGame; name: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { list, when } = useFormat();
  const submission = useSubmit();
  const [password, setPassword] = useState("");
  const people = [...(game.gm === null ? [] : [game.gm]), ...game.players];

  async function erase(): Promise<void> {
    if (!(await submission.submit("POST", `/site/games/${game.id}/delete`, { password }))) return;
    onClose();
    queryClient.setQueryData<Listing>(
      GAMES_KEY,
      (old) => old && { games: old.games.filter(({ id }) => id !== game.id) },
    );
    void queryClient.invalidateQueries({ queryKey: STORAGE_KEY });
  }

  return (
    <Confirm
      question={t("owner.deletion.question", { name })}
      consequences={[
        t("owner.deletion.erased"),
        people.length > 0 && t("owner.deletion.people", { names: list(people), when: when(game.activeAt) }),
        game.gm !== null && t("owner.deletion.export"),
      ]}
      action={t("owner.deletion.action")}
      icon={Trash2}
      submission={submission}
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

const ACCOUNTS_KEY = ["accounts"];

type SiteAccount = Accounts["accounts"][number];

/** The owner's list of everyone, to give a reset link to or to suspend. */
function SiteAccounts(): ReactNode {
  const { t } = useTranslation();
  const query = useQuery({ queryKey: ACCOUNTS_KEY, queryFn: () => request<Accounts>("GET", "/accounts") });
  return (
    <Section title={t("accounts.accounts")}>
      <p className="soft">{t("accounts.accountsText")}</p>
      <Loaded query={query}>
        {({ accounts }) => (
          <List>
            {accounts.map((account) => (
              <AccountRow key={account.id} account={account} />
            ))}
          </List>
        )}
      </Loaded>
    </Section>
  );
}

function AccountRow({ account }: { account: SiteAccount }): ReactNode {
  const { id, name, owner, suspended } = account;
  const { t } = useTranslation();
  const { submit, busy, problems } = useSubmit();
  const [link, setLink] = useState<ResetLink>();

  async function makeLink(): Promise<void> {
    const sent = await submit<ResetLink>("POST", `/accounts/${id}/reset-link`);
    if (sent) setLink(sent.answer);
  }

  const detail = owner ? t("accounts.owner") : suspended ? t("owner.suspension.suspended") : undefined;
  return (
    <Row mark={<Avatar name={name} />} title={name} detail={detail}>
      <div className={styles.actions}>
        {!suspended && (
          <Button look="quiet" aria-label={`${t("accounts.makeResetLink")}: ${name}`} busy={busy} onClick={makeLink}>
            {t("accounts.makeResetLink")}
          </Button>
        )}
        {!owner && <Suspension account={account} />}
      </div>
      <Problems problems={problems} />
      {link && <LinkDrawer title={t("accounts.resetLink", { name })} {...link} onClose={() => setLink(undefined)} />}
    </Row>
  );
}

function Suspension({ account: { id, name, suspended } }: { account: SiteAccount }): ReactNode {
  const { t } = useTranslation();
  const submission = useSubmit();
  const [asking, setAsking] = useState(false);

  async function set(to: boolean): Promise<void> {
    const sent = await submission.submit<Accounts>("POST", `/accounts/${id}/suspension`, { suspended: to });
    if (!sent) return;
    setAsking(false);
    queryClient.setQueryData(ACCOUNTS_KEY, sent.answer);
  }

  if (suspended) {
    const label = t("owner.suspension.lift");
    return (
      <>
        <Button look="quiet" aria-label={`${label}: ${name}`} busy={submission.busy} onClick={() => set(false)}>
          {label}
        </Button>
        <Problems problems={submission.problems} />
      </>
    );
  }
  return (
    <>
      <IconButton icon={Ban} label={t("owner.suspension.suspend", { name })} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          question={t("owner.suspension.question", { name })}
          consequences={[t("owner.suspension.out"), t("owner.suspension.invitations"), t("owner.suspension.kept")]}
          action={t("owner.suspension.action")}
          icon={Ban}
          submission={submission}
          onConfirm={() => set(true)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
