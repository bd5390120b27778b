import type { CharacterView } from "../../contract/game/views.ts";
import type { Leg } from "../../contract/world/surroundings.ts";
import { legMinutes, type Pace, travelPace } from "../../rules/index.ts";
import { isTrainedIn } from "./action-skills.ts";

type Traveller = Pick<CharacterView, "id" | "sheet" | "gravity">;

export interface Journey {
  readonly legs: (Leg & Pace & { readonly minutes: number })[];
  readonly minutes: number;
}

/** travel.journey: each leg goes at its slowest traveller's pace. The GM's planner and the table both ask here. */
export function planJourney(travellers: readonly Traveller[], legs: readonly Leg[]): Journey {
  const paced = legs.map((leg) => {
    const [slowest = travelPace(leg)] = travellers
      .map((traveller) => paceOf(traveller, leg))
      .sort((a, b) => a.kmPerDay - b.kmPerDay);
    return { ...leg, ...(leg.transport ?? slowest) };
  });
  const times = legMinutes(paced);
  const planned = paced.map((leg, index) => ({ ...leg, minutes: times[index] ?? 0 }));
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
