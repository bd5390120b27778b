import { type Pace, travelMinutes, travelPace } from "../../rules/index.ts";
import type { Leg } from "../journey.ts";
import type { CharacterView } from "../views.ts";
import { isTrainedIn } from "./action-skills.ts";

type Traveller = Pick<CharacterView, "id" | "sheet" | "gravity">;

export interface Journey {
  readonly legs: (Leg & Pace & { readonly minutes: number })[];
  readonly minutes: number;
}

/** travel.journey: each leg goes at its slowest traveller's pace. The GM's planner and the table both ask here. */
export function planJourney(travellers: readonly Traveller[], legs: readonly Leg[]): Journey {
  const planned = legs.map((leg) => {
    const [slowest = travelPace(leg)] = travellers
      .map((traveller) => paceOf(traveller, leg))
      .sort((a, b) => a.kmPerDay - b.kmPerDay);
    const pace = leg.transport ?? slowest;
    return { ...leg, ...pace, minutes: travelMinutes(leg.km, pace) };
  });
  return { legs: planned, minutes: planned.reduce((sum, { minutes }) => sum + minutes, 0) };
}

function paceOf({ id, sheet, gravity }: Traveller, { overland, terrain, highGravity, mountedIds }: Leg): Pace {
  const swimmer = sheet !== null && isTrainedIn(sheet, "swimming");
  return travelPace({
    overland,
    terrain,
    swimmer,
    mounted: mountedIds.includes(id),
    gravity: gravity ?? (highGravity ? "high" : "normal"),
  });
}
