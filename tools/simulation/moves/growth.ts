import type { Step } from "../../../src/contract/characters/growth.ts";
import type { CommandInput } from "../../../src/contract/game/commands.ts";
import { ADVANCE, CREATION_POINTS, type PerStat, perStat, STATS, startingStats } from "../../../src/rules/index.ts";
import type { Chance } from "../seats/chance.ts";
import { TITLES, WORDS } from "./details.ts";
import { type Movers, on } from "./mover.ts";
import { castOf, owed, type Seat } from "./seat.ts";
import { sheet } from "./sheet.ts";

export const GROWTH = {
  "set-character-types": on(
    1,
    ({ view }) => view.header.types,
    (type, { chance, view }) => ({
      types: [
        ...chance.some(0.8, view.header.types).filter(({ id }) => id !== "own"),
        { ...type, id: "own", name: "Own", freeEdge: chance.between(0, 2) },
      ],
    }),
  ),
  advance: on(
    3,
    ({ characters, chance }) => characters.filter(({ sheet }) => sheet.xp >= ADVANCE.xp || chance.maybe(0.05)),
    ({ id }, { chance }) => ({ characterId: id, step: step(chance) }),
  ),
  "offer-benefit": on(1, castOf, ({ id }, { chance }) => ({
    characterId: id,
    benefit: { name: chance.pick(["Home", "Contact"]), xp: chance.between(1, 3), onSheet: chance.maybe(0.5) },
  })),
  "answer-benefit": on(20, owed("benefit"), ({ decisionId }, { chance }) => ({
    decisionId,
    accept: chance.maybe(0.7),
  })),
} satisfies Partial<Movers>;

/** A character as the guided creator hands it in. */
export function guided({ chance, view }: Seat): CommandInput<"create-character"> {
  const type = chance.pick(view.header.types);
  const choices = {
    points: spread(chance, CREATION_POINTS),
    edge: spread(chance, type.freeEdge),
    extra: perStat(() => chance.between(-1, 2)),
  };
  const stats = startingStats(type, choices);
  return { sheet: { ...sheet(chance), ...stats, pools: stats.maxPools }, guided: { ...choices, typeId: type.id } };
}

function step(chance: Chance): Step {
  return chance.pick<Step>([
    { kind: "pools", points: spread(chance, ADVANCE.poolPoints) },
    { kind: "edge", stat: chance.pick(STATS) },
    { kind: "effort" },
    { kind: "skill", name: chance.pick(TITLES) },
    { kind: "other", name: "Knack", text: WORDS },
  ]);
}

function spread(chance: Chance, points: number): PerStat {
  const placed = Array.from({ length: points }, () => chance.pick(STATS));
  return perStat((stat) => placed.filter((each) => each === stat).length);
}
