import { NO_ORDERS } from "../../contract/absence/orders.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { MEMBER_COMMANDS } from "../../contract/members/commands.ts";
import type { Member } from "../../contract/members/member.ts";
import type { Invite } from "../../contract/site/api.ts";
import { DECISIONS } from "../../referee/options/decisions.ts";
import { moveEveryDeadline } from "../absence/deadlines.ts";
import { renewing } from "../fights/window.ts";
import { find, get } from "../model/by-id.ts";
import { playersOf, type Timed } from "../model/decisions.ts";
import { evolveInBulk, type TableEvent } from "../model/events.ts";
import type { Feature } from "../model/feature.ts";
import { approvedCharacter, onlyReads } from "../model/lookup.ts";
import type { GameState } from "../model/state.ts";
import { type Result, refused, type Transaction } from "../model/transaction.ts";

export const MEMBERS: Feature<typeof MEMBER_COMMANDS> = {
  handlers: {
    "change-settings": (tx, _actor, { settings }) => {
      tx.emit({ type: "settings-changed", settings });
      return null;
    },
    "pause-game"(tx, _actor, { paused }) {
      const { pausedAt } = tx.state;
      if (paused === (pausedAt !== null)) return null;
      tx.emit({ type: "pause-changed", pausedAt: paused ? tx.world.now : null });
      if (pausedAt !== null) moveEveryDeadline(tx, (deadline) => deadline + tx.world.now - pausedAt);
      return null;
    },
    "remove-member"(tx, _, { memberId }) {
      const member = seatedMember(tx.state, memberId);
      return refused(member) ? member : depart(tx, member);
    },
    "leave-game": (tx, actor) => depart(tx, actor.member),
    "make-player"(tx, _, { memberId }) {
      const member = seatedMember(tx.state, memberId);
      if (refused(member)) return member;
      if (member.role !== "reader") return { code: "nothing-changed" };
      tx.emit({ type: "member-saved", member: { ...member, role: "player" } });
      return null;
    },
    "hand-character"(tx, actor, { characterId, memberId, whispers }) {
      const character = approvedCharacter(tx, actor, characterId);
      if (refused(character)) return character;
      const heir = playingMember(tx.state, memberId);
      if (refused(heir)) return heir;
      if (character.memberId === memberId) return { code: "nothing-changed" };
      tx.emit(handing({ id: characterId, whispers }, memberId, tx.world.newId()));
      for (const event of timeToAnswer(tx, [characterId])) tx.emit(event);
      return null;
    },
    "hand-chair"(tx, actor, { memberId }) {
      const heir = playingMember(tx.state, memberId);
      if (refused(heir)) return heir;
      if (heir.role === "gm") return { code: "nothing-changed" };
      tx.emit({ type: "member-saved", member: { ...actor.member, role: "player" } });
      tx.emit({ type: "member-saved", member: { ...heir, role: "gm", absent: false } });
      return null;
    },
  },
  cards: {},
};

/** What an invitation gives besides a place at the table. */
export type Claim = Pick<Invite, "memberId" | "character" | "reader">;
type Inherited = NonNullable<Claim["character"]>;

/** Whoever takes characters over has a whole window for what they owe. */
function timeToAnswer(game: Timed, characterIds: readonly string[]): TableEvent[] {
  const owed = Object.values(game.state.decisions).filter(
    (decision) => DECISIONS[decision.kind].blocking && decision.characterIds.some((id) => characterIds.includes(id)),
  );
  return renewing(game, owed);
}

/** Extends a player's admission, giving them a whole window for what their characters owe. */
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
export function checkClaim(state: GameState, { memberId, character, reader }: Claim): Refusal | null {
  if (reader && (memberId !== null || character !== null)) return { code: "invalid-input", field: "reader" };
  if (memberId !== null && character !== null) return { code: "invalid-input", field: "character" };
  const inherited = character && find(state.characters, character.id);
  if (character && inherited?.status !== "approved") return { code: "not-found", field: "character" };
  const seatId = inherited?.memberId ?? memberId;
  if (seatId === null) return null;
  if (!find(state.members, seatId)) return { code: "not-found", field: "memberId" };
  return get(state.members, seatId).gone ? null : { code: "seat-taken" };
}

/** Whether a claim seats a reader: in a new seat, or in one that a reader left. */
export function seatsReader({ members }: GameState, { memberId, reader = false }: Claim): boolean {
  return memberId === null ? reader : find(members, memberId)?.role === "reader";
}

/** Seats a player or a reader, in a new seat or in one whose member is gone. */
export function admit(
  state: GameState,
  { id, name }: Pick<Member, "id" | "name">,
  claim: Claim = { memberId: null, character: null },
): Result {
  const { character } = claim;
  const role = seatsReader(state, claim) ? "reader" : "player";
  const events: TableEvent[] = [
    { type: "member-saved", member: { id, name, role, absent: false, gone: false } },
    ...(character ? [handing(character, id, id)] : []),
  ];
  return { id, state: events.reduce(evolveInBulk(), state), events, added: [], changed: [], deleted: [] };
}

function handing({ id, whispers }: Inherited, memberId: string, freshId: string): TableEvent {
  return { type: "character-changed", id, changes: { memberId, handOverId: whispers ? null : freshId } };
}

function seatedMember(state: GameState, id: string): Member | Refusal {
  const member = find(state.members, id);
  return member && !member.gone ? member : { code: "not-found", field: "memberId" };
}

/** A reader is given neither a character nor the chair until the GM has made them a player. */
function playingMember(state: GameState, id: string): Member | Refusal {
  const member = seatedMember(state, id);
  return !refused(member) && member.role === "reader" ? onlyReads(member, "memberId") : member;
}

/** Players are never left without a GM. */
function checkLeaving({ members, settings }: GameState, member: Member): Refusal | null {
  const needed = member.role === "gm" && Object.values(members).some(({ role, gone }) => role === "player" && !gone);
  return needed ? { code: "hand-chair-first", params: { name: settings.name } } : null;
}

/**
 * Their orders go with them, since an order can spend what a default never does. What they owed keeps its deadline, so
 * that whoever takes their characters over can answer it.
 */
function depart(tx: Transaction, member: Member): Refusal | null {
  const refusal = checkLeaving(tx.state, member);
  if (refusal) return refusal;
  tx.emit({ type: "member-saved", member: { ...member, gone: true, absent: true } });
  if (member.role === "gm") unseatEveryone(tx);
  for (const { id, memberId } of Object.values(tx.state.characters)) {
    if (memberId === member.id) tx.emit({ type: "character-changed", id, changes: { orders: NO_ORDERS } });
  }
  const owed = Object.values(tx.state.decisions).filter(
    (decision) => decision.deadline !== null && playersOf(tx.state, decision).includes(member.id),
  );
  for (const decision of owed) tx.emit({ type: "decision-saved", decision: { ...decision, manual: true } });
  return null;
}

/** Ends a game for good: everyone is gone, and no deadline runs. */
export function dismissEveryone(tx: Transaction): void {
  const { state, world } = tx;
  tx.emit({ type: "pause-changed", pausedAt: state.pausedAt ?? world.now });
  unseatEveryone(tx);
}

function unseatEveryone(tx: Transaction): void {
  for (const member of Object.values(tx.state.members))
    if (!member.gone) tx.emit({ type: "member-saved", member: { ...member, gone: true } });
}
