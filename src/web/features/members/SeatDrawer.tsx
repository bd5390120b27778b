import { UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Member } from "../../../contract/members/member.ts";
import { Button } from "../../ui/Button.tsx";
import { Drawer, DrawerActions } from "../../ui/Drawer.tsx";
import { Problems } from "../../ui/Form.tsx";
import { useInvite } from "./use-invite.tsx";

/** Invites someone to the seat of a member who has gone, or who came with an imported game. */
export function SeatDrawer({ member: { id, name }, onClose }: { member: Member; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { invite, link, busy, problems } = useInvite(onClose);
  if (link) return link;
  return (
    <Drawer title={t("people.seat.question", { name })} onClose={onClose}>
      <p>{t("people.seat.text", { name })}</p>
      <p className="soft">{t("people.seat.other")}</p>
      <Problems problems={problems} />
      <DrawerActions>
        <Button look="primary" icon={UserPlus} busy={busy} onClick={() => invite({ label: name, memberId: id })}>
          {t("settings.players.invite")}
        </Button>
      </DrawerActions>
    </Drawer>
  );
}
