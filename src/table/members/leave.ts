import type { Refusal } from "../../contract/common/refusals.ts";
import type { Member } from "../../contract/members/member.ts";
import { playersOf } from "../absence/defaults.ts";
import { find, type GameState, NO_ORDERS } from "../state.ts";
import { type Handler, refused, type Turn } from "../turn.ts";

export const removeMember: Handler<"remove-member"> = (turn, _, { memberId }) => {
  const member = seatedMember(turn.state, memberId);
  return refused(member) ? member : depart(turn, member);
};

export const leaveGame: Handler<"leave-game"> = (turn, actor) => depart(turn, actor.member);

export const handChair: Handler<"hand-chair"> = (turn, actor, { memberId }) => {
  const heir = seatedMember(turn.state, memberId);
  if (refused(heir)) return heir;
  if (heir.role === "gm") return { code: "nothing-changed" };
  turn.emit({ type: "member-saved", member: { ...actor.member, role: "player" } });
  turn.emit({ type: "member-saved", member: { ...heir, role: "gm", absent: false } });
  return null;
};

export function seatedMember(state: GameState, id: string): Member | Refusal {
  const member = find(state.members, id);
  return member && !member.gone ? member : { code: "not-found", field: "memberId" };
}

/** Players are never left without a GM. */
function checkLeaving({ members, settings }: GameState, member: Member): Refusal | null {
  const needed = member.role === "gm" && Object.values(members).some(({ id, gone }) => id !== member.id && !gone);
  return needed ? { code: "hand-chair-first", params: { name: settings.name } } : null;
}

/**
 * Their orders go with them, since an order can spend what a default never does. What they owed keeps its deadline, so
 * that whoever takes their characters over can answer it.
 */
function depart(turn: Turn, member: Member): Refusal | null {
  const refusal = checkLeaving(turn.state, member);
  if (refusal) return refusal;
  turn.emit({ type: "member-saved", member: { ...member, gone: true, absent: true } });
  for (const { id, memberId } of Object.values(turn.state.characters)) {
    if (memberId === member.id) turn.emit({ type: "character-changed", id, changes: { orders: NO_ORDERS } });
  }
  const owed = Object.values(turn.state.decisions).filter(
    (decision) => decision.deadline !== null && playersOf(turn.state, decision).includes(member.id),
  );
  turn.inBulk(() => {
    for (const decision of owed) turn.emit({ type: "decision-saved", decision: { ...decision, manual: true } });
  });
  return null;
}
