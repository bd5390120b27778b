import { surroundingsOf } from "../../referee/rolls/surroundings.ts";
import { note } from "../ledger/apply.ts";
import { ruling } from "../ledger/ruling.ts";
import type { Handler } from "../model/feature.ts";
import { approvedCharacter, placeAs } from "../model/lookup.ts";
import { get } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { manoeuvreCard } from "../rolls/action.ts";
import { rollerOf } from "../rolls/commit.ts";

/** One character's own gravity, as when magnetism pulls at all the metal they carry. */
export const setGravity: Handler<"set-gravity"> = (tx, actor, { characterId, gravity }) => {
  const character = approvedCharacter(tx, actor, characterId);
  if (refused(character)) return character;
  if (character.gravity === gravity) return null;
  tx.emit({ type: "character-changed", id: characterId, changes: { gravity } });
  landDrifters(tx);
  return ruling(tx, tx.state.logId, {
    kind: "gravity",
    character: { id: characterId, name: character.sheet.name },
    gravity,
  });
};

/** gravity.push: a character reaches a surface, or is left with none in reach. */
export const setAdrift: Handler<"set-adrift"> = (tx, actor, { sceneId, characterId, adrift }) => {
  const place = placeAs(tx, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(place)) return place;
  if (adrift === (get(tx.state.characters, characterId).drift !== null)) return { code: "nothing-changed" };
  if (adrift && !isWeightless(tx, characterId, sceneId)) return { code: "not-weightless" };
  const applied = note(tx, characterId, "drift", adrift ? { sceneId, metres: 0, heading: null } : null);
  return manoeuvreCard(
    tx,
    place,
    characterId,
    adrift ? { kind: "drift", metres: 0, distance: null } : { kind: "hold-on" },
    applied,
  ).id;
};

/** Nobody drifts once they have weight again. */
export function landDrifters(tx: Transaction): void {
  for (const { id, drift } of Object.values(tx.state.characters)) {
    if (drift && !isWeightless(tx, id, drift.sceneId)) note(tx, id, "drift", null);
  }
}

function isWeightless(tx: Transaction, characterId: string, sceneId: string): boolean {
  return surroundingsOf(rollerOf(tx, characterId, sceneId)).gravity === "zero";
}
