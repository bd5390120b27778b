import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Ellipsis, LogOut, Plane, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Member } from "../../../contract/members/member.ts";
import type { Invitation, Invitations } from "../../../contract/site/api.ts";
import { paths } from "../../client/paths.ts";
import { placeOf } from "../../client/people.ts";
import { request } from "../../client/request.ts";
import { useTable, useWholeTable } from "../../client/table.tsx";
import { useSubmit } from "../../client/use-submit.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Button } from "../../ui/Button.tsx";
import { Chip } from "../../ui/Chip.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { DrawerButton, DrawerIconButton } from "../../ui/Drawer.tsx";
import { TextField } from "../../ui/Field.tsx";
import { Form, FormProblems } from "../../ui/Form.tsx";
import { useFormat } from "../../ui/format.ts";
import { List, Row, Section } from "../../ui/List.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Loaded } from "../../ui/States.tsx";
import { AbsenceButton } from "../absence/Absence.tsx";
import { PlayerActivity } from "./PlayerActivity.tsx";
import { useInvite } from "./use-invite.tsx";

const MemberDrawer = lazy(
  async () => (await import("./MemberDrawer.tsx")).MemberDrawer,
  ["absence", "accounts", "gmFight", "members"],
);
const LeaveDrawer = lazy(async () => (await import("./LeaveDrawer.tsx")).LeaveDrawer, ["members"]);

export function PlayersScreen(): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable("members");
  const seated = view.members.filter(({ role, gone }) => !gone && role !== "reader");
  const readers = view.members.filter(({ role, gone }) => !gone && role === "reader");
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
      {gm && seated.length > 1 && <PlayerActivity />}
      {readers.length > 0 && (
        <Section title={t("members.readers.title")}>
          <List>
            {readers.map((member) => (
              <MemberRow key={member.id} member={member} />
            ))}
          </List>
        </Section>
      )}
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
        <DrawerButton look="danger" icon={LogOut} opens={(close) => <LeaveDrawer onClose={close} />}>
          {t("members.leave.title")}
        </DrawerButton>
      )}
    </Screen>
  );
}

function MemberRow({ member }: { member: Member }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { view, gm } = useWholeTable();
  const { id, name, role, absent, gone } = member;
  const names = format.list(view.characters.filter(({ memberId }) => memberId === id).map((own) => own.name));
  const part = {
    gm: [t("words.gm"), names],
    player: [names || t("members.settings.players.noCharacter")],
    reader: [t("members.readers.onlyReads")],
  }[role];
  return (
    <Row mark={<Avatar name={name} place={placeOf(view, id)} />} title={name} detail={part.filter(Boolean).join(" · ")}>
      {absent && !gone && (
        <Chip tone="waiting" icon={Plane}>
          {t("members.settings.players.absent")}
        </Chip>
      )}
      {role === "player" && id === view.me.id && <AbsenceButton member={member} />}
      {gm && (role !== "gm" || names !== "") && (
        <DrawerIconButton
          icon={Ellipsis}
          label={t("members.options", { name })}
          opens={(close) => <MemberDrawer member={member} onClose={close} />}
        />
      )}
    </Row>
  );
}

function GameInvitations(): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("members");
  const path = `/games/${view.id}/invitations`;
  const query = useQuery({
    // A new member means that an invitation was used.
    queryKey: ["invitations", view.id, view.members.filter(({ gone }) => !gone).length],
    queryFn: () => request<Invitations>("GET", path),
    placeholderData: keepPreviousData,
  });
  const refresh = (): void => void query.refetch();
  return (
    <Section title={t("members.settings.players.invitations")}>
      <div className="card">
        <Invite />
      </div>
      <Loaded query={query}>
        {({ invitations }) => (
          <List>
            {invitations.map((invitation) => (
              <InvitationRow key={invitation.id} path={path} invitation={invitation} onChange={refresh} />
            ))}
          </List>
        )}
      </Loaded>
    </Section>
  );
}

function Invite(): ReactNode {
  const { t } = useTranslation();
  const [label, setLabel] = useState("");
  const [reader, setReader] = useState(false);
  const { invite, link, busy, problems } = useInvite(() => setLabel(""));
  return (
    <>
      <Form problems={problems} onSubmit={() => invite({ label, reader })}>
        <TextField
          name="label"
          label={t("members.settings.players.label")}
          hint={t("members.settings.players.labelHint")}
          value={label}
          onChange={setLabel}
        />
        <Choice
          name="reader"
          label={t("members.readers.inviteTo")}
          hint={reader ? t("members.readers.hint") : undefined}
          options={[
            { value: false, label: t("members.readers.toPlay") },
            { value: true, label: t("members.readers.toRead") },
          ]}
          value={reader}
          onChange={setReader}
        />
        <FormProblems />
        <Button type="submit" look="primary" icon={UserPlus} busy={busy}>
          {t("members.settings.players.invite")}
        </Button>
      </Form>
      {link}
    </>
  );
}

interface InvitationRowProps {
  readonly path: string;
  readonly invitation: Invitation;
  readonly onChange: () => void;
}

function InvitationRow({ path, invitation, onChange }: InvitationRowProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { submit, busy, problems } = useSubmit();
  const { id, label, status, usedBy, expiresAt } = invitation;
  const name = label || t("members.settings.players.unnamed");

  async function revoke(): Promise<void> {
    await submit("DELETE", `${path}/${id}`);
    onChange();
  }

  return (
    <Row
      title={name}
      detail={t(`members.settings.players.status.${status}`, { name: usedBy ?? "", when: format.when(expiresAt) })}
    >
      {invitation.reader && <Chip>{t("members.readers.toRead")}</Chip>}
      {status === "open" && (
        <Button
          look="danger"
          aria-label={t("members.settings.players.revokeNamed", { name })}
          busy={busy}
          onClick={revoke}
        >
          {t("members.settings.players.revoke")}
        </Button>
      )}
      <Problems problems={problems} />
    </Row>
  );
}
