import { Plane } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Member } from "../../contract/game.ts";
import { AbsenceButton } from "../fight/Absence.tsx";
import { useOpenDrawer } from "../game/drawers.tsx";
import { useTable } from "../game/table.tsx";
import { paths } from "../paths.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button } from "../ui/Button.tsx";
import { Chip } from "../ui/Chip.tsx";
import { useFormat } from "../ui/format.ts";
import { List, Row, Section } from "../ui/List.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Screen } from "../ui/Screen.tsx";
import { GameInvitations } from "./GameInvitations.tsx";

const AbsentDrawer = lazy(async () => ({
  default: (await import("../gm/fight/tools/CharacterTools.tsx")).AbsentDrawer,
}));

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
            <Row key={member.id} mark={<Avatar name={member.name} />} title={member.name} detail={partOf(member)}>
              {member.absent && (
                <Chip tone="waiting" icon={Plane}>
                  {t("settings.players.absent")}
                </Chip>
              )}
              {member.role === "player" && (gm || member.id === view.me.id) && <Absence member={member} />}
            </Row>
          ))}
        </List>
        <p className="soft">{t("settings.players.absence")}</p>
      </Section>
      {gm && <GameInvitations />}
    </Screen>
  );
}

/** The GM is first shown what marking a player absent will roll. */
function Absence({ member }: { member: Member }): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  if (!useTable().gm || member.absent) return <AbsenceButton member={member} />;
  return (
    <Button
      look="quiet"
      aria-label={t("settings.players.markNamed", { name: member.name })}
      onClick={() => open((close) => <AbsentDrawer memberId={member.id} onClose={close} />)}
    >
      {t("settings.players.mark")}
    </Button>
  );
}
