import type { Refusal } from "../../contract/common/refusals.ts";
import type { Member } from "../../contract/members/member.ts";
import type { Invite } from "../../contract/site/api.ts";
import { DECISIONS } from "../../referee/options/decisions.ts";
import { renewing } from "../fights/window.ts";
import type { Timed } from "../model/decisions.ts";
import { evolve, evolveInBulk, type TableEvent } from "../model/events.ts";
import type { Handler } from "../model/feature.ts";
import { approvedCharacter } from "../model/lookup.ts";
import { find, type GameState, get } from "../model/state.ts";
import { type Result, refused } from "../model/transaction.ts";
import { seatedMember } from "./leave.ts";

/** What an invitation gives besides a place at the table. */
export type Claim = Pick<Invite, "memberId" | "character">;
type Inherited = NonNullable<Claim["character"]>;

export const handCharacter: Handler<"hand-character"> = (tx, actor, { characterId, memberId, whispers }) => {
  const character = approvedCharacter(tx, actor, characterId);
  if (refused(character)) return character;
  const heir = seatedMember(tx.state, memberId);
  if (refused(heir)) return heir;
  if (character.memberId === memberId) return { code: "nothing-changed" };
  tx.emit(handing({ id: characterId, whispers }, memberId, tx.world.newId()));
  for (const event of timeToAnswer(tx, [characterId])) tx.emit(event);
  return null;
};

/** Whoever takes characters over has a whole window for what they owe. */
function timeToAnswer(game: Timed, characterIds: readonly string[]): TableEvent[] {
  const owed = Object.values(game.state.decisions).filter(
    (decision) => DECISIONS[decision.kind].blocking && decision.characterIds.some((id) => characterIds.includes(id)),
  );
  return renewing(game, owed);
}

/** Adds that to a player's admission. */
export function welcome(admitted: Result, now: number): Result {
  const { id, state } = admitted;
  const own = Object.values(state.characters).filter(({ memberId }) => memberId === id);
  const events = timeToAnswer(
    { state, world: { now } },
    own.map((character) => character.id),
  );
  return { ...admitted, state: events.reduce(evolveInBulk(), state), events: [...admitted.events, ...events] };
}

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
