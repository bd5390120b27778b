import { expect, test } from "vitest";
import { armor, weapon } from "../table/testkit/skirmish.ts";
import { forecastFight } from "./forecast.ts";
import { health, lineupAt, pools, start } from "./testkit/fights.ts";

// A duel small enough to solve, with nothing from the engine. The PC has Might 7, Speed 1 and Intellect 1, Effort 1 and
// no Edge, Armor 1, and a light blade that deals 4. The foe is level 4, with 7 health, 1 Armor and 4 damage.

const DUEL = {
  party: [{ ...pools(7, 1, 1), effort: 1, armor: [armor(1)], attacks: [weapon("Blade", { weight: "light" })] }],
  foes: [{ level: 4, ...health(7), armor: 1, damage: 4 }],
};

const FACES = Array.from({ length: 20 }, (_, index) => index + 1);
const BEAT_LEVEL_4 = 9 / 20;

/** Wounds take Might first, so the nine points are one number: 2 left is impaired, 1 debilitated and 0 dead. */
type State = { points: number; foe: number; chance: number };

function swing({ points, foe, chance }: State, ease: number, force: number): State[] {
  return FACES.map((die) => {
    const extra = die < 17 ? 0 : points <= 2 ? 1 : die - 16;
    const dealt = die >= 9 - 3 * ease ? 4 + 3 * force + extra - 1 : 0;
    const cost = ease + force > 0 && die < 20 ? 3 : 0;
    return { points: points - cost, foe: Math.max(0, foe - dealt), chance: chance / 20 };
  });
}

/** Effort is bought while it leaves `floor` points of Might, for whatever leaves the foe least. Speed can pay for none. */
function attack(state: State, floor: number): State[] {
  const ways = [swing(state, 0, 0), ...(state.points - 2 - 3 >= floor ? [swing(state, 1, 0), swing(state, 0, 1)] : [])];
  const left = (outcomes: State[]) => outcomes.reduce((sum, { foe }) => sum + foe, 0);
  return ways.reduce((best, way) => (left(way) < left(best) ? way : best));
}

function merged(states: State[]): State[] {
  const byKey = new Map<string, State>();
  for (const state of states) {
    const key = `${state.points} ${state.foe}`;
    byKey.set(key, { ...state, chance: state.chance + (byKey.get(key)?.chance ?? 0) });
  }
  return [...byKey.values()];
}

function solve(floor: number) {
  const ends: (State & { rounds: number })[] = [];
  const fresh = { points: 9, foe: 7 };
  let going = [...attack({ ...fresh, chance: BEAT_LEVEL_4 }, floor), { ...fresh, chance: 1 - BEAT_LEVEL_4 }];
  for (let rounds = 0; rounds <= 50; rounds++) {
    const over = ({ points, foe }: State) => foe === 0 || points <= 1;
    ends.push(...going.filter(over).map((state) => ({ ...state, rounds })));
    going = merged(going.filter((state) => !over(state)))
      .flatMap((state) => [
        { ...state, chance: state.chance * BEAT_LEVEL_4 },
        { ...state, points: Math.max(0, state.points - 3), chance: state.chance * (1 - BEAT_LEVEL_4) },
      ])
      .flatMap((state) => (over(state) ? [state] : attack(state, floor)));
  }
  return (measure: (end: (typeof ends)[number]) => number | boolean) =>
    ends.reduce((sum, end) => sum + end.chance * Number(measure(end)), 0);
}

test.each([
  ["no-effort", Number.POSITIVE_INFINITY],
  ["thrifty", 3.5],
  ["all-out", 1],
] as const)("%s: a duel comes out as it does when solved exactly", (tactic, floor) => {
  const fights = 50_000;
  const exact = solve(floor);
  const forecast = forecastFight(lineupAt(start(DUEL)), tactic, { fights });
  /** Within four standard errors, which is under one point in a hundred. */
  const near = (share: number, truth: number) =>
    expect(Math.abs(share - truth)).toBeLessThanOrEqual(4 * Math.sqrt((truth * (1 - truth)) / fights));

  expect(exact(() => 1)).toBeCloseTo(1, 9);
  near(
    forecast.won.share,
    exact(({ foe }) => foe === 0),
  );
  near(
    forecast.fallen.share,
    exact(({ points }) => points <= 1),
  );
  near(
    forecast.dead.share,
    exact(({ points }) => points === 0),
  );
  for (let round = 0; round <= 8; round++)
    near(
      forecast.rounds[round] / fights,
      exact(({ rounds }) => rounds === round),
    );
  const { mean, margin } = forecast.losses[0].total;
  expect(margin).toBeLessThan(0.04);
  expect(Math.abs(mean - exact(({ points }) => 9 - points))).toBeLessThan(2 * margin);
});
