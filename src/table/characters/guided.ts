import type { Guided, GuidedView } from "../../contract/characters/growth.ts";
import type { Sheet } from "../../contract/characters/sheet.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { checkGuided } from "../../referee/sheets/growth.ts";
import { fold } from "../../referee/text/fold.ts";
import { DEFAULT_TYPES, perStat, STATS } from "../../rules/index.ts";
import type { Handler } from "../model/feature.ts";
import type { Transaction } from "../model/transaction.ts";

// character.create

export const setCharacterTypes: Handler<"set-character-types"> = (tx, _actor, { types }) => {
  for (const [index, { id, name }] of types.entries()) {
    const earlier = types.slice(0, index);
    const field = `types.${index}.name`;
    if (earlier.some((other) => other.id === id)) return { code: "duplicate", field: `types.${index}.id` };
    if (name === "" && !Object.hasOwn(DEFAULT_TYPES, id)) return { code: "required", field };
    if (name !== "" && earlier.some((other) => fold(other.name) === fold(name))) return { code: "duplicate", field };
  }
  tx.emit({ type: "types-changed", types });
  return null;
};

/** What the review card is to say of a guided character, if its points add up. */
export function guidedBy({ state }: Transaction, { typeId, ...choices }: Guided, sheet: Sheet): GuidedView | Refusal {
  const type = state.types.find(({ id }) => id === typeId);
  if (!type) return { code: "not-found", field: "guided.typeId" };
  return checkGuided(type, choices, sheet)[0] ?? { ...choices, type, addsUp: true };
}

/**
 * A sheet can be edited until it is approved, and its review card must tell of its numbers as they are now. `chosen`
 * is from the guided creator, if the edit was made there.
 */
export function recheckGuided(tx: Transaction, characterId: string, chosen: GuidedView | null): void {
  for (const card of Object.values(tx.state.open)) {
    if (card.kind !== "review" || card.character.id !== characterId) continue;
    const guided = chosen ?? (card.guided && placedOn(tx.sheet(characterId), card.guided));
    if (JSON.stringify(guided) !== JSON.stringify(card.guided)) tx.write({ ...card, guided });
  }
}

/** Points that were moved from one stat to another still add up, so where they went is read off the sheet. */
function placedOn(sheet: Sheet, guided: GuidedView): GuidedView {
  const { type, extra } = guided;
  const points = perStat((stat) => sheet.maxPools[stat] - type.pools[stat] - extra[stat]);
  const edge = perStat((stat) => sheet.edge[stat] - type.edge[stat]);
  const placed = { ...guided, points, edge, addsUp: true };
  const noneTaken = STATS.every((stat) => points[stat] >= 0 && edge[stat] >= 0);
  return noneTaken && checkGuided(type, placed, sheet).length === 0 ? placed : { ...guided, addsUp: false };
}
