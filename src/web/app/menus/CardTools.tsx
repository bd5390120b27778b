import { Ban, Eye, EyeOff, Link, RotateCcw, Scale, Zap } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf, EntryView } from "../../../contract/game/entries.ts";
import { isRolled } from "../../../referee/options/entries.ts";
import { useTable } from "../../client/table.tsx";
import { useLiveEntry } from "../../client/use-live-entry.ts";
import { useCorrection } from "../../features/corrections/ConfirmCorrection.tsx";
import { RerateCompanionDrawer } from "../../features/corrections/RerateCompanionDrawer.tsx";
import { RerateDrawer } from "../../features/corrections/RerateDrawer.tsx";
import { CardLinkDrawer } from "../../features/finding/CardLinkDrawer.tsx";
import { RoutineIntrusionDrawer } from "../../features/intrusions/IntrusionDrawers.tsx";
import { headline } from "../../kit/entries/kinds.ts";
import { useWording } from "../../kit/entries/wording.ts";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { type Tools, ToolsDrawer, useToolText } from "../../kit/forms/ToolsDrawer.tsx";
import { Checkbox } from "../../ui/Field.tsx";

export function CardTools({ card, onClose }: { card: EntryView; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("characters");
  const wording = useWording();
  const text = useToolText();
  const entry = useLiveEntry(card);
  const { problems, correct } = useCorrection();
  if (entry.kind === "post") return null;
  const entryId = entry.id;

  const taskTools = (task: EntryOf<"task">): Tools => {
    const { sealed, retry } = task.terms;
    const forbidden = retry === "forbidden";
    const failed = sealed || task.outcome === "failure" || task.outcome === "impossible";
    return [
      view.characters.some(({ latestRoutineId }) => latestRoutineId === entryId) && {
        icon: Zap,
        ...text("intrusions.onCard"),
        form: <RoutineIntrusionDrawer task={task} onClose={onClose} />,
      },
      sealed && { icon: Eye, ...text("corrections.card.unseal"), form: <UnsealDrawer card={task} onClose={onClose} /> },
      // task.retry: attacks, defences and their like are no retries.
      task.purpose.kind === "task" &&
        failed && {
          icon: RotateCcw,
          ...text(forbidden ? "corrections.card.allow" : "corrections.card.forbid"),
          run: (send) => send("rule-retry", { entryId, retry: forbidden ? "effort" : "forbidden" }),
        },
      // fight.ability: the first roll of a contest has no terms.
      task.purpose.kind !== "contest" && {
        icon: Scale,
        ...text("corrections.card.rerate"),
        form: <RerateDrawer task={task} onClose={onClose} />,
      },
    ];
  };

  return (
    <ToolsDrawer
      title={t("cards.menu")}
      subtitle={headline(entry, wording)}
      tools={[
        ...(entry.kind === "task" ? taskTools(entry) : []),
        entry.kind === "offer" &&
          entry.terms.sealed && {
            icon: Eye,
            ...text("corrections.card.unseal"),
            form: <UnsealDrawer card={entry} onClose={onClose} />,
          },
        entry.kind === "companion" &&
          entry.roll !== null && {
            icon: Scale,
            ...text("corrections.card.rerate"),
            form: <RerateCompanionDrawer card={entry} onClose={onClose} />,
          },
        "use" in entry &&
          entry.use?.item.identified === false && {
            icon: Eye,
            ...text("items.reveal"),
            run: (send) => send("reveal-item", { entryId }),
          },
        isRolled(entry) && {
          icon: Link,
          ...text("finding.link"),
          form: <CardLinkDrawer card={entry} onClose={onClose} />,
        },
        (entry.kind === "task" ? entry.purpose : entry.kind === "companion" ? entry.deed : null)?.kind ===
          "defence" && {
          icon: RotateCcw,
          ...text("corrections.card.again"),
          run: () => correct("void-action", { entryId, again: true }),
        },
        entry.kind === "reveal"
          ? {
              icon: EyeOff,
              ...text("corrections.card.conceal"),
              run: (send) => send("void-action", { entryId, reason: t("corrections.card.conceal.title") }),
            }
          : { icon: Ban, ...text("corrections.card.void"), run: () => correct("void-action", { entryId }) },
      ]}
      problems={problems}
      onClose={onClose}
    />
  );
}

function UnsealDrawer({ card, onClose }: { card: EntryOf<"task" | "offer">; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [all, setAll] = useState(true);
  const task = card.kind === "task" ? card : null;
  return (
    <CommandDrawer
      title={t("corrections.card.unseal.title")}
      subtitle={card.terms.title}
      action={t("corrections.card.unseal.action")}
      icon={Eye}
      onSend={(send) => send("unseal-task", { entryId: card.id, all })}
      onClose={onClose}
    >
      {!task && <p>{t("corrections.card.unseal.offer")}</p>}
      {task?.outcome && <p>{t("corrections.card.unseal.text", { outcome: t(`words.outcome.${task.outcome}`) })}</p>}
      {task?.offerId && <Checkbox name="all" label={t("corrections.card.unseal.all")} value={all} onChange={setAll} />}
    </CommandDrawer>
  );
}
