import { ArrowDown, ArrowUp, EyeOff, Pencil, Trash2, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { PageText, PartView } from "../../../../contract/codex/page.ts";
import { paths } from "../../../client/paths.ts";
import { useCommand, useTable } from "../../../client/table.tsx";
import { AudiencePicker } from "../../../kit/forms/AudiencePicker.tsx";
import { CommandDrawer } from "../../../kit/forms/CommandDrawer.tsx";
import { type Tools, ToolsDrawer, useToolText } from "../../../kit/forms/ToolsDrawer.tsx";
import { Confirm } from "../../../ui/Confirm.tsx";
import { EditPart } from "./EditPart.tsx";

interface PartForm {
  readonly page: PageText;
  readonly part: PartView;
  readonly onClose: () => void;
}

export function PartTools(form: PartForm): ReactNode {
  const text = useToolText();
  const { page, part, onClose } = form;
  const { mine, readers } = part;
  const ids = { pageId: page.id, partId: part.id };
  const at = page.parts.indexOf(part);
  const [above, below, next] = [-1, 1, 2].map((step) => page.parts[at + step]);
  const tools: Tools = [
    mine && { icon: Pencil, ...text("codex.part.edit"), form: <EditPart {...form} /> },
    mine && { icon: Users, ...text("codex.part.readers"), form: <ReadersDrawer {...form} /> },
    mine &&
      readers?.length !== 0 && {
        icon: EyeOff,
        ...text("codex.part.hide"),
        run: (send) => send("set-part-readers", { ...ids, readers: [] }),
      },
    mine &&
      above && {
        icon: ArrowUp,
        ...text("codex.part.up"),
        run: (send) => send("move-part", { ...ids, beforeId: above.id }),
      },
    mine &&
      below && {
        icon: ArrowDown,
        ...text("codex.part.down"),
        run: (send) => send("move-part", { ...ids, beforeId: next?.id ?? null }),
      },
    { icon: Trash2, ...text("codex.part.delete"), form: <DeletePart {...form} /> },
  ];
  return <ToolsDrawer title={page.name} tools={tools} onClose={onClose} />;
}

function ReadersDrawer({ page, part, onClose }: PartForm): ReactNode {
  const { t } = useTranslation();
  const [readers, setReaders] = useState(part.readers ?? []);
  return (
    <CommandDrawer
      title={t("codex.part.readers.title")}
      subtitle={t("codex.part.readers.detail")}
      action={t("common.save")}
      onSend={(send) => send("set-part-readers", { pageId: page.id, partId: part.id, readers })}
      onClose={onClose}
    >
      <AudiencePicker value={readers} onChange={setReaders} />
    </CommandDrawer>
  );
}

function DeletePart({ page, part, onClose }: PartForm): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const [, navigate] = useLocation();
  const command = useCommand();
  const last = page.parts.length === 1 && !page.isNpc;
  const remove = async (): Promise<void> => {
    if (!(await command.send("delete-part", { pageId: page.id, partId: part.id }))) return;
    if (last) navigate(paths.section(view.id, "codex"));
    else onClose();
  };
  return (
    <Confirm
      question={t("codex.part.deleteIt")}
      consequences={[t("codex.part.lost"), last && t("codex.part.last")]}
      action={t("codex.part.delete.title")}
      icon={Trash2}
      submission={command}
      onConfirm={remove}
      onClose={onClose}
    />
  );
}
