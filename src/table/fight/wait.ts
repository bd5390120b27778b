import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import { ask, giveAction, ownDecision } from "../decisions.ts";
import type { Place } from "../entry.ts";
import type { Delta } from "../ledger/delta.ts";
import { fightIn } from "../state.ts";
import { carryOut } from "../task/carry-out.ts";
import { commit, recommit } from "../task/commit.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import type { Viewer } from "../view/viewer.ts";
import { endWait, manoeuvreCard } from "./action.ts";
import { isUnder } from "./conditions.ts";
import { standingFoe } from "./roster.ts";

/** fight.wait. Reach is not asked for, since the foe may yet come closer. */
export function wait(
  turn: Turn,
  actor: Viewer,
  place: Place,
  characterId: string,
  { trigger, ready }: Extract<CommandBody<"manoeuvre">["manoeuvre"], { kind: "wait" }>,
  spent: readonly Delta[],
): string | Refusal {
  const prepared =
    ready &&
    commit(
      turn,
      { place, characterId, roll: { kind: "attack", attack: { ...ready.attack, targetIds: [] } } },
      { ...ready.commitment, expected: null },
      null,
    );
  if (refused(prepared)) return prepared;
  const targets = (ready?.attack.targetIds ?? []).map((id) => standingFoe(turn, actor, place.sceneId, id));
  const [npc = null] = [...targets.filter(refused), ...targets];
  if (refused(npc)) return npc;

  const waiting = {
    kind: "wait",
    trigger,
    attack: prepared?.frame.terms.title ?? null,
    npc: npc && { id: npc.id, name: npc.name },
    status: "open",
  } as const;
  const card = manoeuvreCard(turn, place, characterId, waiting, spent, ready);
  ask(turn, "wait", card.id, []);
  return card.id;
}

/** The GM fires it while she composes, so the PC acts before the NPC does, and before its move is posted. */
export const fireWait: Handler<"fire-wait"> = (turn, actor, { decisionId, fire, npcId }) => {
  const decision = ownDecision(turn, actor, decisionId, "wait");
  if (refused(decision)) return decision;
  const { characterId, sceneId, audience, ready, by } = turn.card(decision.entryId, "manoeuvre");
  const fight = fightIn(turn.state, characterId, sceneId);
  endWait(turn, decision, fire ? "fired" : "lapsed");
  if (!fire || !fight) return null;
  if (isUnder(turn, characterId, "stunned"))
    return { code: "cannot-act", params: { name: turn.sheet(characterId).name } };
  if (!ready) {
    giveAction(turn, fight, characterId);
    return null;
  }
  const targetIds = npcId === null ? ready.attack.targetIds : [npcId];
  if (targetIds.length === 0) return { code: "required", field: "npcId" };
  const roll = { kind: "attack", attack: { ...ready.attack, targetIds }, readied: true } as const;
  const prepared = recommit(turn, { place: { sceneId, audience }, characterId, roll }, ready.commitment, {
    kind: "released",
    with: null,
  });
  return refused(prepared) ? prepared : turn.as(by, () => carryOut(turn, prepared, { advance: ready }).id);
};
