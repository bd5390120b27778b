import { fold } from "../../contract/fold.ts";
import type { Guided, GuidedView } from "../../contract/growth.ts";
import { checkGuided } from "../../contract/plan/growth.ts";
import type { Refusal } from "../../contract/refusals.ts";
import type { Sheet } from "../../contract/sheet.ts";
import { DEFAULT_TYPES } from "../../rules/index.ts";
import type { Handler, Turn } from "../turn.ts";

// character.create

export const setCharacterTypes: Handler<"set-character-types"> = (turn, _actor, { types }) => {
  for (const [index, { id, name }] of types.entries()) {
    const earlier = types.slice(0, index);
    const field = `types.${index}.name`;
    if (earlier.some((other) => other.id === id)) return { code: "duplicate", field: `types.${index}.id` };
    if (name === "" && !Object.hasOwn(DEFAULT_TYPES, id)) return { code: "required", field };
    if (name !== "" && earlier.some((other) => fold(other.name) === fold(name))) return { code: "duplicate", field };
  }
  turn.emit({ type: "types-changed", types });
  return null;
};

/** What the review card is to say of a guided character, if its points add up. */
export function guidedBy({ state }: Turn, { typeId, ...choices }: Guided, sheet: Sheet): GuidedView | Refusal {
  const type = state.types.find(({ id }) => id === typeId);
  if (!type) return { code: "not-found", field: "guided.typeId" };
  return checkGuided(type, choices, sheet)[0] ?? { ...choices, type, addsUp: true };
}

/** A sheet can be edited until it is approved, and its review card must not vouch for numbers that have changed. */
export function recheckGuided(turn: Turn, characterId: string): void {
  for (const card of Object.values(turn.state.open)) {
    if (card.kind !== "review" || card.character.id !== characterId || !card.guided) continue;
    const { guided } = card;
    const addsUp = checkGuided(guided.type, guided, turn.sheet(characterId)).length === 0;
    if (addsUp !== guided.addsUp) turn.write({ ...card, guided: { ...guided, addsUp } });
  }
}
