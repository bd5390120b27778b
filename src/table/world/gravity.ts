import { surroundingsOf } from "../../referee/rolls/surroundings.ts";
import { manoeuvreCard } from "../fight/action.ts";
import { ruling } from "../fight/ruling.ts";
import { note } from "../ledger/apply.ts";
import { approvedCharacter, placeAs } from "../lookup.ts";
import { get } from "../state.ts";
import { rollerOf } from "../task/commit.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import { advance } from "./movement.ts";

/** One character's own gravity, as when magnetism pulls at all the metal they carry. */
export const setGravity: Handler<"set-gravity"> = (turn, actor, { characterId, gravity }) => {
  const character = approvedCharacter(turn, actor, characterId);
  if (refused(character)) return character;
  if (character.gravity === gravity) return null;
  turn.emit({ type: "character-changed", id: characterId, changes: { gravity } });
  landDrifters(turn);
  return ruling(turn, turn.state.logId, {
    kind: "gravity",
    character: { id: characterId, name: character.sheet.name },
    gravity,
  });
};

/** gravity.push: a character reaches a surface, or is left with none in reach. */
export const setAdrift: Handler<"set-adrift"> = (turn, actor, { sceneId, characterId, adrift }) => {
  const place = placeAs(turn, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(place)) return place;
  if (adrift === (get(turn.state.characters, characterId).drift !== null)) return { code: "nothing-changed" };
  if (adrift && !isWeightless(turn, characterId, sceneId)) return { code: "not-weightless" };
  const applied = note(turn, characterId, "drift", adrift ? { sceneId, metres: 0, heading: null } : null);
  return manoeuvreCard(
    turn,
    place,
    characterId,
    adrift ? { kind: "drift", metres: 0, distance: null } : { kind: "hold-on" },
    applied,
  ).id;
};

/** gravity.push: whoever is adrift goes on each round. */
export function driftOn(turn: Turn, characterId: string, sceneId: string): void {
  const { drift } = get(turn.state.characters, characterId);
  if (drift?.sceneId !== sceneId || drift.metres === 0) return;
  const { distance, applied } = advance(turn, characterId, sceneId, drift.heading, drift.metres);
  manoeuvreCard(
    turn,
    { sceneId, audience: "everyone" },
    characterId,
    { kind: "drift", metres: drift.metres, distance },
    applied,
  );
}

/** Nobody drifts once they have weight again. */
export function landDrifters(turn: Turn): void {
  for (const { id, drift } of Object.values(turn.state.characters)) {
    if (drift && !isWeightless(turn, id, drift.sceneId)) note(turn, id, "drift", null);
  }
}

function isWeightless(turn: Turn, characterId: string, sceneId: string): boolean {
  return surroundingsOf(rollerOf(turn, characterId, sceneId)).gravity === "zero";
}
