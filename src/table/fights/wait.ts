import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import { isUnder } from "../ledger/effects.ts";
import type { Place } from "../model/cards.ts";
import { fightIn } from "../model/combatants.ts";
import { ask, giveAction, ownDecision } from "../model/decisions.ts";
import type { Delta } from "../model/deltas.ts";
import type { Handler } from "../model/feature.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { endWait, manoeuvreCard } from "../rolls/action.ts";
import { carryOut } from "../rolls/carry-out.ts";
import { commit, recommit } from "../rolls/commit.ts";
import { standingFoe } from "./roster.ts";

/** fight.wait. Reach is not asked for, since the foe may yet come closer. */
export function wait(
  tx: Transaction,
  actor: Viewer,
  place: Place,
  characterId: string,
  { trigger, ready }: Extract<CommandBody<"manoeuvre">["manoeuvre"], { kind: "wait" }>,
  spent: readonly Delta[],
): string | Refusal {
  const prepared =
    ready &&
    commit(
      tx,
      { place, characterId, roll: { kind: "attack", attack: { ...ready.attack, targetIds: [] } } },
      { ...ready.commitment, expected: null },
      null,
    );
  if (refused(prepared)) return prepared;
  const targets = (ready?.attack.targetIds ?? []).map((id) => standingFoe(tx, actor, place.sceneId, id));
  const [npc = null] = [...targets.filter(refused), ...targets];
  if (refused(npc)) return npc;

  const waiting = {
    kind: "wait",
    trigger,
    attack: prepared?.frame.terms.title ?? null,
    npc: npc && { id: npc.id, name: npc.name },
    status: "open",
  } as const;
  const card = manoeuvreCard(tx, place, characterId, waiting, spent, ready);
  ask(tx, "wait", card.id, []);
  return card.id;
}

/** The GM fires it while she composes, so the PC acts before the NPC does, and before its move is posted. */
export const fireWait: Handler<"fire-wait"> = (tx, actor, { decisionId, fire, npcId }) => {
  const decision = ownDecision(tx, actor, decisionId, "wait");
  if (refused(decision)) return decision;
  const { characterId, sceneId, audience, ready, by } = tx.card(decision.entryId, "manoeuvre");
  const fight = fightIn(tx.state, characterId, sceneId);
  endWait(tx, decision, fire ? "fired" : "lapsed");
  if (!fire || !fight) return null;
  if (isUnder(tx, characterId, "stunned")) return { code: "cannot-act", params: { name: tx.sheet(characterId).name } };
  if (!ready) {
    giveAction(tx, fight, characterId);
    return null;
  }
  const targetIds = npcId === null ? ready.attack.targetIds : [npcId];
  if (targetIds.length === 0) return { code: "required", field: "npcId" };
  const roll = { kind: "attack", attack: { ...ready.attack, targetIds }, readied: true } as const;
  const prepared = recommit(tx, { place: { sceneId, audience }, characterId, roll }, ready.commitment, {
    kind: "released",
    with: null,
  });
  return refused(prepared) ? prepared : tx.as(by, () => carryOut(tx, prepared, { advance: ready }).id);
};
