import { ArrowRightLeft, Crown, Dices, UserMinus, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CharacterView } from "../../../contract/game/views.ts";
import type { Member } from "../../../contract/members/member.ts";
import { castOf } from "../../client/people.ts";
import { useCommand, useTable } from "../../client/table.tsx";
import { type Tool, ToolsDrawer, useToolText } from "../../kit/forms/ToolsDrawer.tsx";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Drawer, DrawerActions } from "../../ui/Drawer.tsx";
import { useFormat } from "../../ui/format.ts";
import { Problems } from "../../ui/ProblemText.tsx";
import { useAbsenceTool } from "../absence/use-absence-tool.tsx";
import { HandDrawer } from "./HandDrawer.tsx";
import { useInvite } from "./use-invite.tsx";

interface MemberProps {
  readonly member: Member;
  readonly onClose: () => void;
}

function useCharactersOf(id: string): CharacterView[] {
  return castOf(useTable("characters").view).filter(({ memberId }) => memberId === id);
}

/** What the GM can do about a seat and its characters. */
export function MemberDrawer(props: MemberProps): ReactNode {
  const { t } = useTranslation();
  const { member, onClose } = props;
  const characters = useCharactersOf(member.id);
  const text = useToolText();
  const absenceTool = useAbsenceTool();
  const hand = (character: CharacterView): Tool => ({
    icon: ArrowRightLeft,
    title: t("members.hand.title", { name: character.name }),
    detail: t("members.hand.detail"),
    form: <HandDrawer character={character} onClose={onClose} />,
  });
  const playing = member.role === "player" && !member.gone;
  const reading = member.role === "reader" && !member.gone;
  return (
    <ToolsDrawer
      title={member.name}
      tools={[
        member.gone && { icon: UserPlus, ...text("members.seat"), form: <SeatDrawer {...props} /> },
        playing && absenceTool(member, onClose),
        ...characters.map(hand),
        playing && { icon: Crown, ...text("members.chair"), form: <ChairDrawer {...props} /> },
        reading && { icon: Dices, ...text("members.promote"), form: <PromoteDrawer {...props} /> },
        (playing || reading) && {
          icon: UserMinus,
          ...text("members.remove"),
          form: <RemoveDrawer {...props} />,
        },
      ]}
      onClose={onClose}
    />
  );
}

function ChairDrawer({ member: { id, name }, onClose }: MemberProps): ReactNode {
  const { t } = useTranslation();
  const command = useCommand();
  return (
    <Confirm
      question={t("members.chair.question", { name })}
      consequences={[t("members.chair.theirs", { name }), t("members.chair.yours"), t("members.chair.final", { name })]}
      action={t("members.chair.action")}
      icon={Crown}
      submission={command}
      onConfirm={async () => (await command.send("hand-chair", { memberId: id })) && onClose()}
      onClose={onClose}
    />
  );
}

function PromoteDrawer({ member: { id, name }, onClose }: MemberProps): ReactNode {
  const { t } = useTranslation();
  const command = useCommand();
  return (
    <Confirm
      question={t("members.promote.question", { name })}
      consequences={[t("members.promote.theirs", { name }), t("members.promote.final")]}
      action={t("members.promote.title")}
      icon={Dices}
      submission={command}
      onConfirm={async () => (await command.send("make-player", { memberId: id })) && onClose()}
      onClose={onClose}
    />
  );
}

function RemoveDrawer({ member: { id, name, role }, onClose }: MemberProps): ReactNode {
  const { t } = useTranslation();
  const command = useCommand();
  const characters = useCharactersOf(id);
  const names = useFormat().list(characters.map((character) => character.name));
  const [handing, setHanding] = useState<CharacterView | null>(null);
  if (handing) return <HandDrawer character={handing} onClose={() => setHanding(null)} />;
  return (
    <Confirm
      question={t("members.remove.question", { name })}
      consequences={[
        t("members.remove.access"),
        role !== "reader" && t("members.remove.posts"),
        names !== "" && t("members.remove.characters", { names }),
      ]}
      action={t("members.remove.action", { name })}
      icon={UserMinus}
      submission={command}
      onConfirm={async () => (await command.send("remove-member", { memberId: id })) && onClose()}
      onClose={onClose}
    >
      {characters.map((character) => (
        <Button key={character.id} icon={ArrowRightLeft} onClick={() => setHanding(character)}>
          {t("members.remove.handFirst", { name: character.name })}
        </Button>
      ))}
    </Confirm>
  );
}

/** Invites someone to the seat of a member who has gone, or who came with an imported game. */
function SeatDrawer({ member: { id, name, role }, onClose }: { member: Member; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { invite, link, busy, problems } = useInvite(onClose);
  if (link) return link;
  return (
    <Drawer title={t("members.seat.question", { name })} onClose={onClose}>
      <p>{t(role === "reader" ? "members.readers.hint" : "members.seat.text", { name })}</p>
      {role !== "reader" && <p className="soft">{t("members.seat.other")}</p>}
      <Problems problems={problems} />
      <DrawerActions>
        <Button look="primary" icon={UserPlus} busy={busy} onClick={() => invite({ label: name, memberId: id })}>
          {t("members.settings.players.invite")}
        </Button>
      </DrawerActions>
    </Drawer>
  );
}
