import { WandSparkles } from "lucide-react";
import type { ReactNode } from "react";
import type { EntryOf } from "../../contract/entries.ts";
import { Card, type CardProps, Words } from "./Card.tsx";
import { useLastingText } from "./influence.ts";
import { priceSteps } from "./price.ts";
import { useWording } from "./wording.ts";
import { trackSteps } from "./working.ts";

export function AbilityCard(props: CardProps<EntryOf<"ability">>): ReactNode {
  const { characterId, target, note, stat, price, restore, lasting, track } = props.entry;
  const wording = useWording();
  const lastingText = useLastingText();
  const { t } = wording;
  const restored = restore && t("cards.points", { points: restore.points, stat: t(`words.stat.${restore.stat}`) });
  return (
    <Card
      {...props}
      icon={WandSparkles}
      detail={target.id !== characterId && t("cards.ability.on", { name: target.name })}
      steps={[
        ...priceSteps(price, stat, wording),
        ...(lasting ? [{ rule: "task.circumstance", text: lastingText(lasting) } as const] : []),
        ...trackSteps(track, wording),
      ]}
    >
      <Words>{note}</Words>
      {restored && <p>{t("cards.regains", { name: target.name, points: restored })}</p>}
    </Card>
  );
}
