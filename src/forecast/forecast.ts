import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { canAct, type PerStat, perStat, totalOf } from "../rules/index.ts";
import type { Creature, Hero } from "./combatants.ts";
import { average, type Chance, chanceOf, type Mean, meanOf } from "./estimates.ts";
import type { Lineup } from "./lineup.ts";
import { playFight } from "./play.ts";
import { Playbook } from "./playbook.ts";
import type { Tactic } from "./tactics.ts";

export const FIGHTS = 1_000;

/** The Pool points that one PC loses in a fight, to Effort, abilities and wounds. */
export interface Loss {
  readonly characterId: string;
  readonly name: string;
  /** What they have now. */
  readonly pools: PerStat;
  readonly lost: PerStat;
  readonly total: Mean;
}

export interface Forecast {
  readonly tactic: Tactic;
  readonly won: Chance;
  /** Cut off at `ROUND_LIMIT`. */
  readonly unfinished: Chance;
  /** Someone is debilitated or dies, who was not so before. */
  readonly fallen: Chance;
  readonly dead: Chance;
  /** How many fights ended after 0, 1, 2… NPC turns, up to the longest. Those cut off are not here. */
  readonly rounds: readonly number[];
  readonly losses: readonly Loss[];
  /** Each companion's and ally's chance of falling. */
  readonly friends: readonly { readonly id: string; readonly name: string; readonly falls: Chance }[];
}

/** Plays a fight many times, with dice of its own. The seed is fixed so that a forecast changes only if the fight does. */
export function forecastFight(lineup: Lineup, tactic: Tactic, { fights = FIGHTS, seed = 1 } = {}): Forecast {
  const generator = mersenne(seed);
  const dice = (sides: number): number => uniformInt(generator, 1, sides);
  const play = { playbook: new Playbook(lineup), tactic, dice, toss: dice };
  const played = Array.from({ length: fights }, () => {
    const sides = {
      party: copies(lineup.party),
      companions: copies(lineup.companions),
      allies: copies(lineup.allies),
      foes: copies(lineup.foes),
    };
    return { heroes: sides.party, friends: [...sides.companions, ...sides.allies], ...playFight(play, sides) };
  });

  const chance = (test: (fight: (typeof played)[number]) => boolean): Chance =>
    chanceOf(played.filter(test).length, fights);
  const lengths = played.filter(({ outcome }) => outcome !== "unfinished").map(({ rounds }) => rounds);
  const longest = lengths.reduce((most, rounds) => Math.max(most, rounds), -1);
  return {
    tactic,
    won: chance(({ outcome }) => outcome === "won"),
    unfinished: chance(({ outcome }) => outcome === "unfinished"),
    fallen: chance(({ heroes }) => heroes.some(hasFallen)),
    dead: chance(({ heroes }) => heroes.some(({ vitals }) => vitals.track === "dead")),
    rounds: Array.from({ length: longest + 1 }, (_, rounds) => lengths.filter((each) => each === rounds).length),
    friends: [...lineup.companions, ...lineup.allies].map(({ id, name }, index) => ({
      id,
      name,
      falls: chance(({ friends }) => (friends[index] as Creature).health === 0),
    })),
    losses: lineup.party.map(({ character: { id, name, sheet } }, index) => {
      const { pools } = sheet;
      const left = played.map(({ heroes }) => (heroes[index] as Hero).vitals.pools);
      return {
        characterId: id,
        name,
        pools,
        lost: perStat((stat) => average(left.map((each) => pools[stat] - each[stat]))),
        total: meanOf(left.map((each) => totalOf(pools) - totalOf(each))),
      };
    }),
  };
}

function copies<Combatant>(side: readonly Combatant[]): Combatant[] {
  return side.map((each) => ({ ...each }));
}

function hasFallen({ vitals, character }: Hero): boolean {
  return !canAct(vitals.track) && vitals.track !== character.sheet.track;
}
