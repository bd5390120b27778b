import { Download, LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import { useDrafts } from "../../client/drafts/device.tsx";
import { paths } from "../../client/paths.ts";
import { queryClient } from "../../client/query-client.ts";
import { useCommand, useTable } from "../../client/table.tsx";
import { LinkButton } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";

export function LeaveDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view, gm, reader } = useTable("header", "members");
  const [, navigate] = useLocation();
  const command = useCommand();
  const drafts = useDrafts();
  const read = view.members.some(({ role, gone }) => role === "reader" && !gone);

  async function leave(): Promise<void> {
    if (!(await command.send("leave-game", {}))) return;
    drafts.forget(view.id);
    queryClient.removeQueries({ queryKey: ["home"] });
    navigate(paths.home, { replace: true });
  }

  return (
    <Confirm
      question={t("members.leave.question", { name: view.header.settings.name })}
      consequences={[
        gm && t(read ? "members.readers.last" : "members.leave.last"),
        !gm && t(reader ? "members.readers.leaving" : "members.leave.access"),
        !gm && !reader && t("members.leave.posts"),
        t("members.leave.keep"),
      ]}
      action={t("members.leave.title")}
      icon={LogOut}
      submission={command}
      onConfirm={leave}
      onClose={onClose}
    >
      <LinkButton look="quiet" icon={Download} href={paths.section(view.id, "export")}>
        {t("members.leave.export")}
      </LinkButton>
    </Confirm>
  );
}
