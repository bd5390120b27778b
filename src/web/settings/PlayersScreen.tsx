import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Member } from "../../contract/game.ts";
import { useTable } from "../game/table.tsx";
import { paths } from "../paths.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { useFormat } from "../ui/format.ts";
import { List, Row, Section } from "../ui/List.tsx";
import { Screen } from "../ui/Screen.tsx";
import { GameInvitations } from "./GameInvitations.tsx";

export function PlayersScreen(): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { view, gm } = useTable();

  function partOf({ id, role }: Member): string {
    if (role === "gm") return t("words.gm");
    const names = view.characters.filter(({ memberId }) => memberId === id).map(({ name }) => name);
    return format.list(names) || t("settings.players.noCharacter");
  }

  return (
    <Screen title={t("settings.players.title")} back={paths.game(view.id)}>
      <Section title={t("settings.players.members")}>
        <List>
          {view.members.map((member) => (
            <Row key={member.id} mark={<Avatar name={member.name} />} title={member.name} detail={partOf(member)} />
          ))}
        </List>
      </Section>
      {gm && <GameInvitations />}
    </Screen>
  );
}
