import { Plane } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Member } from "../../../contract/members/member.ts";
import { useCommand, useTable } from "../../client/table.tsx";
import { Button } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Problems } from "../../ui/ProblemText.tsx";

/** A player says that they are away, or back. */
export function AbsenceButton({ member: { id, absent } }: { member: Member }): ReactNode {
  const { t } = useTranslation();
  const { busy, problems, send } = useCommand();
  return (
    <>
      <Button busy={busy} onClick={() => send("mark-absent", { memberId: id, absent: !absent })}>
        {t(absent ? "scene.absence.mine.back" : "scene.absence.mine.away")}
      </Button>
      <Problems problems={problems} />
    </>
  );
}

/** An absent player is asked nothing, and has to be told why. */
export function AbsentNotice(): ReactNode {
  const { t } = useTranslation();
  const { me, members } = useTable("members").view;
  const member = members.find(({ id }) => id === me.id);
  if (!member?.absent) return null;
  return (
    <Notice tone="waiting" icon={Plane}>
      {t("scene.absence.notice")}
      <AbsenceButton member={member} />
    </Notice>
  );
}
