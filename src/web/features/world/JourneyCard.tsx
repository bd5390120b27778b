import { Route } from "lucide-react";
import type { ReactNode } from "react";
import type { EntryOf } from "../../../contract/game/entries.ts";
import type { Journey } from "../../../referee/rolls/surroundings.ts";
import { Card, type CardProps } from "../../kit/entries/Card.tsx";
import { useTimeText, useWording, type Wording } from "../../kit/entries/wording.ts";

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

type PlannedLeg = Journey["legs"][number];

const rounded = (km: number): number => Math.round(km * 100) / 100;

/** "32 km al día, 4,8 km/h: 2 días". */
export function paceText({ kmPerDay, kmPerHour }: PlannedLeg, time: string, { t, number }: Wording): string {
  return t("world.travel.leg.pace", { perDay: number(rounded(kmPerDay)), perHour: number(rounded(kmPerHour)), time });
}

/** "20 km · Campo a través · Terreno irregular". */
function wayText(leg: PlannedLeg, { t, number, list, name }: Wording): string {
  const { label, km, overland, terrain, highGravity, mountedIds, transport } = leg;
  const onFoot = [
    t(overland ? "world.travel.leg.overland" : "world.travel.leg.road"),
    terrain !== "normal" && t(`surroundings.terrain.${terrain}`),
    highGravity && t("surroundings.gravity.high"),
    mountedIds.length > 0 && t("world.travel.leg.riders", { names: list(mountedIds.map(name)) }),
  ];
  return [
    label,
    t("world.travel.leg.distance", { km: number(km) }),
    ...(transport ? [t("world.travel.leg.vehicle")] : onFoot),
  ]
    .filter(Boolean)
    .join(" · ");
}
