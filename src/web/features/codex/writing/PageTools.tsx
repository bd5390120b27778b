import { Archive, ArchiveRestore, Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { PageText } from "../../../../contract/codex/page.ts";
import { paths } from "../../../client/paths.ts";
import { useCommand, useTable } from "../../../client/table.tsx";
import { CommandDrawer } from "../../../kit/forms/CommandDrawer.tsx";
import { type Tools, ToolsDrawer, useToolText } from "../../../kit/forms/ToolsDrawer.tsx";
import { Confirm } from "../../../ui/Confirm.tsx";
import { NpcDrawer } from "../../creatures/lazy-drawer.ts";
import { type Details, PageFields } from "./PageFields.tsx";

interface PageForm {
  readonly page: PageText;
  readonly onClose: () => void;
}

export function PageTools(form: PageForm): ReactNode {
  const text = useToolText();
  const { page, onClose } = form;
  const { id: pageId, archived, isNpc } = page;
  const tools: Tools = [
    isNpc
      ? { icon: Pencil, ...text("codex.page.editNpc"), form: <NpcDrawer npcId={pageId} onClose={onClose} /> }
      : { icon: Pencil, ...text("codex.page.edit"), form: <DetailsDrawer {...form} /> },
    {
      icon: archived ? ArchiveRestore : Archive,
      ...text(archived ? "codex.page.restore" : "codex.page.archive"),
      run: (send) => send("edit-page", { pageId, changes: { archived: !archived } }),
    },
    !isNpc && { icon: Trash2, ...text("codex.page.delete"), form: <DeletePage {...form} /> },
  ];
  return <ToolsDrawer title={page.name} tools={tools} onClose={onClose} />;
}

function DetailsDrawer({ page, onClose }: PageForm): ReactNode {
  const { t } = useTranslation();
  const [changes, setChanges] = useState<Partial<Details>>({});
  return (
    <CommandDrawer
      title={t("codex.page.edit.title")}
      action={t("common.save")}
      onSend={(send) => send("edit-page", { pageId: page.id, changes })}
      onClose={onClose}
    >
      <PageFields
        path="changes."
        value={{ ...page, ...changes }}
        onChange={(more) => setChanges((earlier) => ({ ...earlier, ...more }))}
      />
    </CommandDrawer>
  );
}

function DeletePage({ page, onClose }: PageForm): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const [, navigate] = useLocation();
  const command = useCommand();
  return (
    <Confirm
      question={t("codex.page.deleteIt", { name: page.name })}
      consequences={[t("codex.page.lost"), t("codex.page.unlinked")]}
      action={t("codex.page.delete.title")}
      icon={Trash2}
      submission={command}
      onConfirm={async () =>
        (await command.send("delete-page", { pageId: page.id })) && navigate(paths.section(view.id, "codex"))
      }
      onClose={onClose}
    />
  );
}
