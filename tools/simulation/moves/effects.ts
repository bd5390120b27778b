import { choosables } from "../../../src/referee/effects/use.ts";
import { awaitsChoice, type Effect, STATS } from "../../../src/rules/index.ts";
import { type Movers, on } from "./mover.ts";
import { WORDS } from "./samples.ts";
import type { Seat } from "./seat.ts";

const PLACED: readonly Effect[] = [
  { kind: "pool", amount: "1d6", stat: "might", lasts: { for: "rounds", amount: 2 } },
  { kind: "armor", amount: 1, lasts: { for: "hours" } },
  { kind: "recovery", amount: 1 },
  { kind: "harm", amount: 2, harms: "ambient", eachRound: true, lasts: { for: "rounds", amount: 3 } },
  { kind: "ease", amount: -1, lasts: { for: "rest" } },
];

/** With the whole table, whose id is null. */
function holders({ view }: Seat): { id: string | null; effects: readonly { id: string }[] }[] {
  return [...view.characters, ...view.npcs, { id: null, effects: view.header.effects }];
}

export const EFFECTS = {
  "place-effects": on(2, holders, ({ id }, { chance }) => ({
    holderId: id,
    label: WORDS,
    effects: [chance.pick(PLACED)],
  })),
  "end-effect": on(
    1,
    (seat) => holders(seat).flatMap(({ id, effects }) => effects.map((each) => ({ holderId: id, effectId: each.id }))),
    (input) => input,
  ),
  "pass-round": on(
    1,
    (seat) => holders(seat).filter(({ effects }) => effects.length > 0),
    ({ id }) => (id === null ? null : { holderId: id }),
  ),
  "answer-question": on(
    30,
    ({ view }) => view.decisions.filter(({ kind, mine }) => mine && kind === "question"),
    ({ id }, { chance }) => ({
      decisionId: id,
      answer: chance.maybe(0.5) ? WORDS : null,
      whispered: chance.maybe(0.3),
    }),
  ),
  "make-choices": on(
    3,
    ({ characters }) => characters,
    (character, { chance }) => ({
      characterId: character.id,
      choices: choosables(character)
        .filter(({ effect }) => awaitsChoice(effect))
        .map(({ at, choice }) => ({ ...at, chosen: choice.of === "stat" ? chance.pick(STATS) : WORDS })),
    }),
  ),
} satisfies Partial<Movers>;
