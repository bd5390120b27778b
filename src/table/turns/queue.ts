import { isOpen } from "../../referee/options/scenes.ts";
import { isQueued } from "../../referee/options/turns.ts";
import { find, listOf } from "../model/by-id.ts";
import type { Entry } from "../model/cards.ts";
import { ask, close } from "../model/decisions.ts";
import { goOnWith, relieveGm } from "../model/left-to-gm.ts";
import type { Decision } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { endReply, hasTurns, joinReplies, meetReplies, openIn, reviewReply } from "./replies.ts";

// While a scene waits for replies it has one `move-on`, which lies dormant and gathers who was silent.

/** A GM who never posts or dismisses is reminded of only the latest. */
export const RESULTS_A_SCENE = 12;

/** Follows a member's command: what it wrote may be a reply, or the GM's next word. */
export function takeTurn(tx: Transaction, actor: Viewer): void {
  for (const entry of tx.added()) {
    meetReplies(tx, actor, entry);
    if (!actor.gm || entry.by !== null) continue;
    if (entry.kind !== "post" && entry.kind !== "offer" && entry.kind !== "intrusion") continue;
    close(tx, ...awake(tx, entry.sceneId), ...(entry.kind === "post" ? openIn(tx, entry.sceneId, "result") : []));
    goOnWith(tx, entry);
  }
}

function awake(tx: Transaction, sceneId: string): Decision[] {
  return openIn(tx, sceneId, "move-on").filter(({ dormant }) => !dormant);
}

/** What silence does with a reply. */
export function lapseReply(tx: Transaction, reply: Decision): void {
  endReply(tx, reply);
  const [turn] = reply.metIn ? [] : openIn(tx, tx.card(reply.entryId, "post").sceneId, "move-on");
  if (!turn) return;
  const silentIds = [...new Set([...(turn.silentIds ?? []), ...reply.characterIds])];
  tx.emit({ type: "decision-saved", decision: { ...turn, silentIds } });
}

/** Brings replies and the queue in line with the game, whatever has changed in it. It can be called at any time. */
export function tendTurns(tx: Transaction): void {
  relieveGm(tx, (sceneId) => !hasTurns(tx.state, sceneId));
  const sceneIds = new Set<string>();
  for (const decision of listOf(tx.state.decisions)) {
    const entry = decision.kind === "reply" || isQueued(decision.kind) ? tx.entry(decision.entryId) : undefined;
    if (!entry) continue;
    sceneIds.add(entry.sceneId);
    if (decision.kind === "reply") reviewReply(tx, decision);
    else if (isStale(tx, entry)) close(tx, decision);
  }
  for (const sceneId of sceneIds) {
    close(tx, ...openIn(tx, sceneId, "result").slice(0, -RESULTS_A_SCENE));
    joinReplies(tx, sceneId);
    tendScene(tx, sceneId);
  }
}

function isStale({ state }: Transaction, entry: Entry): boolean {
  if (entry.kind !== "task") return !hasTurns(state, entry.sceneId);
  return entry.reopened || entry.posted !== undefined || !isOpen(find(state.scenes, entry.sceneId));
}

/** The scene is the GM's once nobody owes a reply in it. */
function tendScene(tx: Transaction, sceneId: string): void {
  const latest = openIn(tx, sceneId, "reply").findLast(({ metIn }) => !metIn);
  const [turn] = openIn(tx, sceneId, "move-on");
  if (latest && !turn?.dormant) {
    if (turn) close(tx, turn);
    ask(tx, "move-on", latest.entryId, [], { dormant: true });
  } else if (turn?.dormant && latest?.entryId !== turn.entryId) {
    const { dormant: _woken, ...woken } = turn;
    tx.emit({ type: "decision-saved", decision: latest ? { ...turn, entryId: latest.entryId } : woken });
  }
}
