import { Ban, Eye, RotateCcw, Scale, Zap } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf, EntryView } from "../../contract/entries.ts";
import { headline } from "../cards/headline.ts";
import { useWording } from "../cards/wording.ts";
import { useTable } from "../game/table.tsx";
import { useCommand } from "../game/use-command.ts";
import { Menu, MenuItem } from "../play/Menu.tsx";
import { useLiveEntry } from "../play/use-live-entry.ts";
import { Drawer } from "../ui/Drawer.tsx";
import { Problems } from "../ui/Form.tsx";
import { useCorrection } from "./ConfirmCorrection.tsx";
import { RoutineIntrusionDrawer } from "./IntrusionDrawers.tsx";
import { RerateDrawer } from "./RerateDrawer.tsx";

export function CardDrawer({ card, onClose }: { card: EntryView; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const wording = useWording();
  const entry = useLiveEntry(card);
  const { problems, send } = useCommand();
  const correction = useCorrection();
  const [form, setForm] = useState<ReactNode>(null);
  if (form || entry.kind === "post") return form;

  const entryId = entry.id;
  const closeAfter = async (sent: Promise<unknown>): Promise<void> => {
    if (await sent) onClose();
  };
  const item = (
    tool: "void" | "rerate" | "unseal" | "forbid" | "allow" | "intrude",
  ): { title: string; detail: string } => ({
    title: t(`gm.card.${tool}.title`),
    detail: t(`gm.card.${tool}.detail`),
  });

  const taskItems = (task: EntryOf<"task">): ReactNode => {
    const { sealed, retry } = task.terms;
    const forbidden = retry === "forbidden";
    return (
      <>
        {view.characters.some(({ latestRoutineId }) => latestRoutineId === entryId) && (
          <MenuItem
            icon={Zap}
            {...item("intrude")}
            onClick={() => setForm(<RoutineIntrusionDrawer task={task} onClose={onClose} />)}
          />
        )}
        {sealed && (
          <MenuItem icon={Eye} {...item("unseal")} onClick={() => closeAfter(send("unseal-task", { entryId }))} />
        )}
        {(sealed || task.outcome === "failure" || task.outcome === "impossible") && (
          <MenuItem
            icon={RotateCcw}
            {...item(forbidden ? "allow" : "forbid")}
            onClick={() => closeAfter(send("rule-retry", { entryId, retry: forbidden ? "effort" : "forbidden" }))}
          />
        )}
        <MenuItem
          icon={Scale}
          {...item("rerate")}
          onClick={() => setForm(<RerateDrawer task={task} onClose={onClose} />)}
        />
      </>
    );
  };

  return (
    <Drawer title={t("gm.card.title")} subtitle={headline(entry, wording)} onClose={onClose}>
      <Menu>
        {entry.kind === "task" && taskItems(entry)}
        <MenuItem
          icon={Ban}
          {...item("void")}
          onClick={() => closeAfter(correction.correct("void-action", { entryId }))}
        />
      </Menu>
      <Problems problems={[...problems, ...correction.problems]} />
    </Drawer>
  );
}
