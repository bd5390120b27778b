import { Lightbulb } from "lucide-react";
import type { ReactNode } from "react";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { Card, type CardProps, Words } from "../../kit/entries/Card.tsx";
import { when } from "../../kit/entries/Steps.tsx";
import { useWording } from "../../kit/entries/wording.ts";
import { modifierStep } from "../../kit/entries/working.ts";
import { actionSteps } from "../../kit/entries/world.ts";
import { Chip } from "../../ui/Chip.tsx";

export function ProposalCard(props: CardProps<EntryOf<"proposal">>): ReactNode {
  const { claims, effort, cost, team, askFirst, status, note } = props.entry;
  const wording = useWording();
  const { t } = wording;
  const stat = t(`words.stat.${props.entry.stat}`);
  const price = t("cards.proposal.cost", { points: t("cards.points", { points: cost, stat }) });
  return (
    <Card
      {...props}
      icon={Lightbulb}
      spent={status !== "open"}
      detail={askFirst ? `${stat} · ${t("cards.proposal.askFirst")}` : stat}
      steps={[
        ...actionSteps(props.entry.action, wording),
        ...claims.map((claim) => modifierStep(claim, wording)),
        ...when(effort > 0, modifierStep({ rule: "task.effort", kind: "effort", amount: -effort }, wording)),
        ...(team === "help" || team === "complement"
          ? [{ rule: `team.${team}` as const, text: t(`cards.proposal.${team}`) }]
          : []),
        ...when(cost > 0 && status === "open", { rule: "cost.pool", text: price }),
      ]}
      marks={status !== "open" && <Chip>{t(`cards.proposal.${status}`)}</Chip>}
    >
      <Words>{note}</Words>
    </Card>
  );
}
