import { choosables } from "../../../src/referee/effects/use.ts";
import { awaitsChoice } from "../../../src/rules/index.ts";
import { type Movers, on } from "./mover.ts";
import { anyEffect } from "./random-effects.ts";
import { chosen, WORDS } from "./samples.ts";
import type { Seat } from "./seat.ts";

/** With the whole table, whose id is null. */
function holders({ view }: Seat): { id: string | null; effects: readonly { id: string }[] }[] {
  return [...view.characters, ...view.npcs, { id: null, effects: view.header.effects }];
}

export const EFFECTS = {
  "place-effects": on(6, holders, ({ id }, { chance }) => ({
    holderId: id,
    label: WORDS,
    effects: Array.from({ length: chance.between(1, 2) }, () => anyEffect(chance, "action")),
    level: chance.between(1, 4),
  })),
  "end-effect": on(
    1,
    (seat) => holders(seat).flatMap(({ id, effects }) => effects.map((each) => ({ holderId: id, effectId: each.id }))),
    (input) => input,
  ),
  "pass-round": on(
    3,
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
    15,
    ({ characters, chance }) =>
      characters.filter((each) => chance.maybe(0.05) || choosables(each).some(({ effect }) => awaitsChoice(effect))),
    (character, { chance }) => ({
      characterId: character.id,
      choices: choosables(character)
        .filter(({ effect }) => awaitsChoice(effect))
        .map(({ at, choice }) => ({ ...at, chosen: chosen(chance)[choice.of] })),
    }),
  ),
} satisfies Partial<Movers>;
