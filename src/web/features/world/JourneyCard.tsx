import { Route } from "lucide-react";
import type { ReactNode } from "react";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { Card, type CardProps } from "../../kit/entries/Card.tsx";
import { useTimeText, useWording } from "../../kit/entries/wording.ts";
import { paceText, wayText } from "./leg-text.ts";

export function JourneyCard(props: CardProps<EntryOf<"journey">>): ReactNode {
  const { label, legs, minutes } = props.entry;
  const wording = useWording();
  const timeText = useTimeText();
  const text = wording.t("world.travel.card.rule", { time: timeText(minutes) });
  return (
    <Card {...props} icon={Route} detail={label} steps={[{ rule: "travel.journey", text }]}>
      {legs.map((leg, index) => (
        <div key={index}>
          <p>{wayText(leg, wording)}</p>
          <p className="soft">{paceText(leg, timeText(leg.minutes), wording)}</p>
        </div>
      ))}
    </Card>
  );
}
