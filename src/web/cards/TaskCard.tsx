import { Ban, Check, Clock, RotateCcw, Scale } from "lucide-react";
import type { ReactNode } from "react";
import type { EntryOf } from "../../contract/entries.ts";
import { useTable } from "../game/table.tsx";
import { Chip } from "../ui/Chip.tsx";
import { Card, type CardProps, Words } from "./Card.tsx";
import { Die } from "./Die.tsx";
import { publicOutcome } from "./headline.ts";
import { useTermsText } from "./terms.ts";
import { useWording } from "./wording.ts";
import { taskSteps } from "./working.ts";

const LOOKS = {
  success: "success",
  routine: "success",
  failure: "failure",
  impossible: "failure",
  sealed: "neutral",
} as const;

export function TaskCard(props: CardProps<EntryOf<"task">>): ReactNode {
  const task = props.entry;
  const { terms, dice, die } = task;
  const { gm } = useTable();
  const wording = useWording();
  const termsText = useTermsText();
  const { t } = wording;
  const outcome = publicOutcome(task);
  const standing = die === null ? -1 : dice.indexOf(die);
  const discarded = [...dice.entries()].filter(([order]) => order !== standing);
  // An open difficulty has its own chip, with what eased it.
  const about = terms.disclosure === "hinted" && terms.hint ? termsText(terms) : t(`words.stat.${terms.stat}`);
  return (
    <Card
      {...props}
      icon={outcome === "routine" ? Check : Ban}
      die={die !== null && <Die value={die} look={LOOKS[outcome]} />}
      detail={[terms.title, terms.npc?.name, about].filter(Boolean).join(" · ")}
      aside={
        discarded.length > 0 && discarded.map(([order, value]) => <Die key={order} value={value} look="discarded" />)
      }
      steps={taskSteps(task, gm, wording)}
      marks={
        <>
          {task.reopened && <Chip icon={RotateCcw}>{t("cards.task.reopened")}</Chip>}
          {task.rerated && <Chip icon={Scale}>{t("cards.task.rerated")}</Chip>}
          {task.byDefault && <Chip icon={Clock}>{t("cards.byDefault")}</Chip>}
        </>
      }
    >
      <Words>{task.effectText}</Words>
    </Card>
  );
}
