import type { Refusal } from "../../contract/common/refusals.ts";
import type { Member } from "../../contract/members/member.ts";
import { playersOf } from "../absence/defaults.ts";
import type { Handler } from "../model/feature.ts";
import { find, type GameState, NO_ORDERS } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";

export const removeMember: Handler<"remove-member"> = (tx, _, { memberId }) => {
  const member = seatedMember(tx.state, memberId);
  return refused(member) ? member : depart(tx, member);
};

export const leaveGame: Handler<"leave-game"> = (tx, actor) => depart(tx, actor.member);

export const handChair: Handler<"hand-chair"> = (tx, actor, { memberId }) => {
  const heir = seatedMember(tx.state, memberId);
  if (refused(heir)) return heir;
  if (heir.role === "gm") return { code: "nothing-changed" };
  tx.emit({ type: "member-saved", member: { ...actor.member, role: "player" } });
  tx.emit({ type: "member-saved", member: { ...heir, role: "gm", absent: false } });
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
function depart(tx: Transaction, member: Member): Refusal | null {
  const refusal = checkLeaving(tx.state, member);
  if (refusal) return refusal;
  tx.emit({ type: "member-saved", member: { ...member, gone: true, absent: true } });
  for (const { id, memberId } of Object.values(tx.state.characters)) {
    if (memberId === member.id) tx.emit({ type: "character-changed", id, changes: { orders: NO_ORDERS } });
  }
  const owed = Object.values(tx.state.decisions).filter(
    (decision) => decision.deadline !== null && playersOf(tx.state, decision).includes(member.id),
  );
  tx.inBulk(() => {
    for (const decision of owed) tx.emit({ type: "decision-saved", decision: { ...decision, manual: true } });
  });
  return null;
}

/** Ends a game for good: everyone is gone, and no deadline runs. */
export function dismissEveryone(tx: Transaction): void {
  const { state, world } = tx;
  tx.emit({ type: "pause-changed", pausedAt: state.pausedAt ?? world.now });
  for (const member of Object.values(state.members))
    if (!member.gone) tx.emit({ type: "member-saved", member: { ...member, gone: true } });
}
