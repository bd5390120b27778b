import type { CharacterView } from "../../contract/game/views.ts";
import type { TermsView } from "../../contract/rolls/task.ts";
import type { Action } from "../../contract/world/action.ts";
import type { Leg } from "../../contract/world/surroundings.ts";
import {
  jump,
  legMinutes,
  type Modifier,
  moveFactor,
  type Pace,
  type Surroundings,
  surroundingModifiers,
  travelPace,
} from "../../rules/index.ts";
import { isTrainedIn } from "./action-skills.ts";
import type { Roll, Roller } from "./roll.ts";

const UNDER_FIRE: Modifier = { rule: "action.climb", kind: "step", amount: 1, detail: "under-fire" };

/** The scene's terrain and gravity, or the character's own gravity, and their training for them. */
export function surroundingsOf({ view, sceneId, character }: Roller): Required<Surroundings> {
  const scene = view.scenes.find(({ id }) => id === sceneId);
  const gravity = character.gravity ?? scene?.gravity ?? "normal";
  return {
    terrain: scene?.terrain ?? "normal",
    gravity,
    trained: gravity !== "normal" && isTrainedIn(character.sheet, gravity),
    swimmer: isTrainedIn(character.sheet, "swimming"),
  };
}

/** terrain.move: what a move of this length on good ground comes to here. */
export function metresCovered(roller: Roller, metres: number): number {
  return metres * moveFactor(surroundingsOf(roller));
}

const MOVE_TASKS: readonly Doing[] = ["move", "jump", "climb", "sneak", "chase"];

export type Doing = Action["kind"] | "chase" | undefined;

/** terrain.rough: the tasks that the ground hinders. */
export function isMoveTask(doing: Doing): boolean {
  return MOVE_TASKS.includes(doing);
}

/** action.ride: it is the mount that copes with the ground and the weight. */
export function isRoutineRide({ action, difficulty, disclosure }: TermsView): boolean {
  return action?.kind === "ride" && disclosure === "open" && difficulty === 0;
}

/** What the ground, gravity and the kind of action give to a roll by themselves. */
export function modifiersAround(roller: Roller, kind: Roll["kind"], terms: TermsView): Modifier[] {
  const { stat, action } = terms;
  if (isRoutineRide(terms)) return [];
  // A Might defence is against poison and the like.
  const resisting = action?.kind === "resist" || (kind === "defence" && stat === "might");
  const around = surroundingModifiers(surroundingsOf(roller), {
    physical: kind === "attack" || (stat !== "intellect" && !resisting),
    moving: isMoveTask(kind === "chase" ? kind : action?.kind),
    climbing: action?.kind === "climb",
  });
  if (action?.kind === "climb" && action.underFire) return [...around, UNDER_FIRE];
  const run = action?.kind === "jump" ? jump(action.metres, action.style).assets : 0;
  return run === 0 ? around : [...around, { rule: "action.jump", kind: "asset", amount: -run, detail: "run" }];
}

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
