import { Ellipsis, LogOut, Plane } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Member } from "../../../contract/members/member.ts";
import { paths } from "../../client/paths.ts";
import { placeOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { Avatar } from "../../ui/Avatar.tsx";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Chip } from "../../ui/Chip.tsx";
import { useOpenDrawer } from "../../ui/drawers.tsx";
import { useFormat } from "../../ui/format.ts";
import { List, Row, Section } from "../../ui/List.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { AbsenceButton } from "../absence/Absence.tsx";
import { GameInvitations } from "./GameInvitations.tsx";

const MemberDrawer = lazy(
  async () => (await import("./MemberDrawer.tsx")).MemberDrawer,
  ["absence", "accounts", "gmFight", "members"],
);
const LeaveDrawer = lazy(async () => (await import("./LeaveDrawer.tsx")).LeaveDrawer, ["members"]);

export function PlayersScreen(): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable();
  const open = useOpenDrawer();
  const seated = view.members.filter(({ gone }) => !gone);
  const vacant = view.members.filter(({ gone }) => gone);
  return (
    <Screen title={t("frame.pages.players")} back={paths.game(view.id)}>
      <Section title={t("members.settings.players.members")}>
        <List>
          {seated.map((member) => (
            <MemberRow key={member.id} member={member} />
          ))}
        </List>
        {view.members.length > 1 && <p className="soft">{t("members.settings.players.absence")}</p>}
      </Section>
      {vacant.length > 0 && (
        <Section title={t("members.vacant")}>
          <List>
            {vacant.map((member) => (
              <MemberRow key={member.id} member={member} />
            ))}
          </List>
          {gm && <p className="soft">{t("members.vacantText")}</p>}
        </Section>
      )}
      {gm && <GameInvitations />}
      {gm && seated.length > 1 ? (
        <p className="soft">{t("members.leave.chairFirst")}</p>
      ) : (
        <Button look="danger" icon={LogOut} onClick={() => open((close) => <LeaveDrawer onClose={close} />)}>
          {t("members.leave.title")}
        </Button>
      )}
    </Screen>
  );
}

function MemberRow({ member }: { member: Member }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { view, gm } = useTable();
  const open = useOpenDrawer();
  const { id, name, role, absent, gone } = member;
  const names = format.list(view.characters.filter(({ memberId }) => memberId === id).map((own) => own.name));
  const part = role === "gm" ? [t("words.gm"), names] : [names || t("members.settings.players.noCharacter")];
  return (
    <Row mark={<Avatar name={name} place={placeOf(view, id)} />} title={name} detail={part.filter(Boolean).join(" · ")}>
      {absent && !gone && (
        <Chip tone="waiting" icon={Plane}>
          {t("members.settings.players.absent")}
        </Chip>
      )}
      {!gm && id === view.me.id && <AbsenceButton member={member} />}
      {gm && (role === "player" || names !== "") && (
        <IconButton
          icon={Ellipsis}
          label={t("members.options", { name })}
          onClick={() => open((close) => <MemberDrawer member={member} onClose={close} />)}
        />
      )}
    </Row>
  );
}
