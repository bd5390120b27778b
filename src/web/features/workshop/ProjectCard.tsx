import { Hammer, type LucideIcon, WandSparkles, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { usualTerms } from "../../../referee/rolls/project.ts";
import type { Work } from "../../../rules/index.ts";
import { useGame } from "../../client/table.tsx";
import { Card, type CardProps, Words } from "../../kit/entries/Card.tsx";
import { useWording } from "../../kit/entries/wording.ts";
import { Chip } from "../../ui/Chip.tsx";
import { needs } from "./needs.tsx";

const ICONS: Readonly<Record<Work, LucideIcon>> = { make: Hammer, repair: Wrench, tinker: WandSparkles };

export function ProjectCard(props: CardProps<EntryOf<"project">>): ReactNode {
  const project = props.entry;
  const { characterId, goal, terms, attempts, status, note } = project;
  const { kind, level, quantity, text } = goal.thing;
  const wording = useWording();
  const { t } = wording;
  const items = useGame(({ view }) => view.characters.find(({ id }) => id === characterId)?.items ?? null);
  const open = status === "proposed" || status === "approved";
  const detail = [
    t("workshop.levelled", { kind: t(`words.itemKind.${kind}`), level }),
    quantity > 1 && `× ${quantity}`,
    goal.field && t(`workshop.field.${goal.field}`),
    goal.exceptional && t("workshop.goal.exceptional"),
    goal.art && t("workshop.goal.art"),
  ];
  return (
    <Card
      {...props}
      icon={ICONS[goal.work]}
      spent={!open}
      detail={detail.filter(Boolean).join(" · ")}
      steps={open ? needs(project, terms ?? usualTerms(goal), items, wording) : []}
      marks={
        <>
          {!open && <Chip>{t(`workshop.status.${status}`)}</Chip>}
          {attempts > 0 && <Chip>{t("workshop.attempts", { count: attempts })}</Chip>}
        </>
      }
    >
      <Words>{text}</Words>
      <Words>{goal.aim}</Words>
      {note && <p>{t(status === "abandoned" ? "workshop.reason" : "workshop.gmNote", { note })}</p>}
    </Card>
  );
}
