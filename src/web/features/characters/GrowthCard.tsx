import { Award, ScrollText, TrendingUp } from "lucide-react";
import type { ReactNode } from "react";
import type { Step } from "../../../contract/characters/growth.ts";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { Card, type CardProps, Words } from "../../kit/entries/Card.tsx";
import { useWording, type Wording } from "../../kit/entries/wording.ts";
import { capital } from "../../ui/format.ts";
import { Provenance } from "./sheet/Provenance.tsx";
import { pointsText } from "./sheet/type-text.ts";

/** How a character begins and advances. */
export function GrowthCard(props: CardProps<EntryOf<"review" | "advance" | "benefit">>): ReactNode {
  const { entry } = props;
  const wording = useWording();
  if (entry.kind === "review") {
    return (
      <Card {...props} icon={ScrollText}>
        <Words>{entry.note}</Words>
        {entry.status === "submitted" && <Provenance guided={entry.guided} />}
      </Card>
    );
  }
  const { icon, detail, xp, text } =
    entry.kind === "benefit"
      ? { ...entry.benefit, icon: Award, detail: entry.benefit.name }
      : { text: "", ...entry.step, xp: entry.xp, icon: TrendingUp, detail: stepText(entry.step, wording) };
  const steps = [{ rule: "character.advance", text: `${xp} ${wording.t("words.xp")}` } as const];
  return (
    <Card {...props} icon={icon} detail={detail} steps={steps}>
      <Words>{text}</Words>
    </Card>
  );
}

function stepText(step: Step, wording: Wording): string {
  const title = capital(wording.t(`characters.growth.step.${step.kind}`));
  if (step.kind === "effort") return title;
  if (step.kind === "pools") return pointsText(step.points, wording);
  return `${title}: ${step.kind === "edge" ? wording.t(`words.stat.${step.stat}`) : step.name}`;
}
