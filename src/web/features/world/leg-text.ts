import type { Journey } from "../../../referee/rolls/journey.ts";
import type { Wording } from "../../kit/entries/wording.ts";

export type PlannedLeg = Journey["legs"][number];

const rounded = (km: number): number => Math.round(km * 100) / 100;

/** "32 km al día, 4,8 km/h: 2 días". */
export function paceText({ kmPerDay, kmPerHour }: PlannedLeg, time: string, { t, number }: Wording): string {
  return t("travel.leg.pace", { perDay: number(rounded(kmPerDay)), perHour: number(rounded(kmPerHour)), time });
}

/** "20 km · Campo a través · Terreno irregular". */
export function wayText(leg: PlannedLeg, { t, number, list, name }: Wording): string {
  const { label, km, overland, terrain, highGravity, mountedIds, transport } = leg;
  const onFoot = [
    t(overland ? "travel.leg.overland" : "travel.leg.road"),
    terrain !== "normal" && t(`world.terrain.${terrain}`),
    highGravity && t("world.gravity.high"),
    mountedIds.length > 0 && t("travel.leg.riders", { names: list(mountedIds.map(name)) }),
  ];
  return [label, t("travel.leg.distance", { km: number(km) }), ...(transport ? [t("travel.leg.vehicle")] : onFoot)]
    .filter(Boolean)
    .join(" · ");
}
