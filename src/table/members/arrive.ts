import type { Invite } from "../../contract/api.ts";
import type { Member } from "../../contract/game.ts";
import type { Refusal } from "../../contract/refusals.ts";
import { evolve, type TableEvent } from "../events.ts";
import { approvedCharacter } from "../lookup.ts";
import { find, type GameState, get } from "../state.ts";
import { type Handler, type Result, refused } from "../turn.ts";
import { seatedMember } from "./leave.ts";

/** What an invitation gives besides a place at the table. */
export type Claim = Pick<Invite, "memberId" | "character">;
type Inherited = NonNullable<Claim["character"]>;

export const handCharacter: Handler<"hand-character"> = (turn, actor, { characterId, memberId, whispers }) => {
  const character = approvedCharacter(turn, actor, characterId);
  if (refused(character)) return character;
  const heir = seatedMember(turn.state, memberId);
  if (refused(heir)) return heir;
  if (character.memberId === memberId) return { code: "nothing-changed" };
  turn.emit(handing({ id: characterId, whispers }, memberId, turn.world.newId()));
  return null;
};

/** Only what nobody has can be claimed, both when an invitation is made and when it is used. */
export function checkClaim(state: GameState, { memberId, character }: Claim): Refusal | null {
  if (memberId !== null && character !== null) return { code: "invalid-input", field: "character" };
  const inherited = character && find(state.characters, character.id);
  if (character && inherited?.status !== "approved") return { code: "not-found", field: "character" };
  const seatId = inherited?.memberId ?? memberId;
  if (seatId === null) return null;
  if (!find(state.members, seatId)) return { code: "not-found", field: "memberId" };
  return get(state.members, seatId).gone ? null : { code: "seat-taken" };
}

/** Seats a player, in a new seat or in one whose member is gone. */
export function admit(
  state: GameState,
  { id, name }: Pick<Member, "id" | "name">,
  character: Inherited | null = null,
): Result {
  const events: TableEvent[] = [
    { type: "member-saved", member: { id, name, role: "player", absent: false, gone: false } },
    ...(character ? [handing(character, id, id)] : []),
  ];
  return { id, state: events.reduce(evolve, state), events, added: [], changed: [], deleted: [] };
}

function handing({ id, whispers }: Inherited, memberId: string, freshId: string): TableEvent {
  return { type: "character-changed", id, changes: { memberId, handOverId: whispers ? null : freshId } };
}
