import { UserCheck, UserX } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Member } from "../../../contract/members/member.ts";
import { nameOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { type Tool, useToolText } from "../../kit/forms/ToolsDrawer.tsx";
import { Defaults } from "./Defaults.tsx";

/** The GM's way to mark a player as away, or as back. */
export function useAbsenceTool(): (player: Member, onClose: () => void) => Tool {
  const text = useToolText();
  return ({ id: memberId, absent }, onClose) =>
    absent
      ? { icon: UserCheck, ...text("gmFight.back"), run: (send) => send("mark-absent", { memberId, absent: false }) }
      : { icon: UserX, ...text("gmFight.absent"), form: <AbsentDrawer memberId={memberId} onClose={onClose} /> };
}

/** Asks first, since it rolls dice at once. */
function AbsentDrawer({ memberId, onClose }: { memberId: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("members", "characters", "decisions");
  const name = nameOf(view, memberId);
  const theirs = view.characters.filter((character) => character.memberId === memberId).map(({ id }) => id);
  const decisions = view.decisions.map((decision) => ({
    ...decision,
    characterIds: decision.characterIds.filter((id) => theirs.includes(id)),
  }));
  return (
    <CommandDrawer
      title={t("gmFight.absent.title")}
      action={t("gmFight.absent.action", { name })}
      icon={UserX}
      onSend={(send) => send("mark-absent", { memberId, absent: true })}
      onClose={onClose}
    >
      <p>{t("gmFight.absent.text", { name })}</p>
      <Defaults decisions={decisions} />
    </CommandDrawer>
  );
}
