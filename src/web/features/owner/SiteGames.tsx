import { useQuery } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { SiteGames as Listing, SiteGame } from "../../../contract/site/owner.ts";
import { queryClient } from "../../client/query-client.ts";
import { request } from "../../client/request.ts";
import { useSubmit } from "../../client/use-submit.ts";
import { IconButton } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { TextField } from "../../ui/Field.tsx";
import { useFormat } from "../../ui/format.ts";
import { List, Row, Section } from "../../ui/List.tsx";
import { Loaded } from "../../ui/States.tsx";
import { STORAGE_KEY, useSize } from "./SiteStorage.tsx";

const KEY = ["site", "games"];

/** Every game, the largest first. */
export function SiteGames(): ReactNode {
  const { t } = useTranslation();
  const query = useQuery({ queryKey: KEY, queryFn: () => request<Listing>("GET", "/site/games") });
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
    queryClient.setQueryData<Listing>(KEY, (old) => old && { games: old.games.filter(({ id }) => id !== game.id) });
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
