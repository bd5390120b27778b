import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import { conditionOf, hasCondition } from "../../referee/effects/running.ts";
import { fromCondition } from "../../referee/effects/shorthand.ts";
import { distanceTo } from "../../referee/fights/combatants.ts";
import { metresCovered } from "../../referee/rolls/surroundings.ts";
import { MOVE, moved } from "../../rules/index.ts";
import { effectsOn, endEffects, startEffect } from "../ledger/effects.ts";
import type { Place } from "../model/cards.ts";
import { combatantOf, fightIn, foeIn } from "../model/combatants.ts";
import { answering, ask, giveAction } from "../model/decisions.ts";
import type { Delta } from "../model/deltas.ts";
import type { Handler } from "../model/feature.ts";
import { placeAs, visibleNpc } from "../model/lookup.ts";
import type { Npc } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { endWait, manoeuvreCard, takeAction } from "../rolls/action.ts";
import { carryOut } from "../rolls/carry-out.ts";
import { commit, recommit, rollerOf } from "../rolls/commit.ts";
import { moveFighter } from "./movement.ts";

type Manoeuvre = CommandBody<"manoeuvre">["manoeuvre"];

export const manoeuvre: Handler<"manoeuvre"> = (tx, actor, body) => {
  const { sceneId, characterId, manoeuvre: chosen } = body;
  const place = placeAs(tx, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(place)) return place;
  if (!fightIn(tx.state, characterId, sceneId)) return { code: "no-fight" };
  const act = (spent: readonly Delta[]): string | Refusal => {
    switch (chosen.kind) {
      case "guard":
      case "pass":
        return standBy(tx, place, characterId, chosen, spent);
      case "wait":
        return wait(tx, actor, place, characterId, chosen, spent);
      default: {
        const npc = standingFoe(tx, actor, sceneId, chosen.npcId);
        if (refused(npc)) return npc;
        return chosen.kind === "move"
          ? move(tx, place, characterId, npc, chosen.closer, spent)
          : distract(tx, place, characterId, npc, spent);
      }
    }
  };
  const aimedAt = "npcId" in chosen ? [chosen.npcId] : "ready" in chosen ? (chosen.ready?.attack.targetIds ?? []) : [];
  return takeAction(
    tx,
    { ...body, aimedAt },
    act,
    chosen.kind === "pass" ? "feeble" : chosen.kind === "wait" ? "put-off" : undefined,
  );
};

/** fight.guard, or nothing that the rules track. */
export function standBy(
  tx: Transaction,
  place: Place,
  characterId: string,
  chosen: Extract<Manoeuvre, { note: string }>,
  spent: readonly Delta[],
): string {
  const guard =
    chosen.kind === "guard" ? startEffect(tx, place, characterId, fromCondition("guard", { note: chosen.note })) : [];
  return manoeuvreCard(tx, place, characterId, chosen, [...spent, ...guard]).id;
}

/** team.distract: several count as one. */
function distract(
  tx: Transaction,
  place: Place,
  characterId: string,
  { id, name }: Npc,
  spent: readonly Delta[],
): string {
  const applied = [
    ...spent,
    ...endEffects(tx, id, (held) => conditionOf(held) === "distracted"),
    ...startEffect(tx, place, id, fromCondition("distracted", { turns: 1 })),
  ];
  return manoeuvreCard(tx, place, characterId, { kind: "distract", npc: { id, name } }, applied).id;
}

/** terrain.move: a short move takes the action. */
function move(
  tx: Transaction,
  place: Place,
  characterId: string,
  npc: Npc,
  closer: boolean,
  spent: readonly Delta[],
): string | Refusal {
  const foe = combatantOf(tx.state, npc.id);
  const from = foe ? distanceTo(foe, characterId) : "beyond";
  if (moved(from, closer ? -1 : 1) === from) return { code: "nothing-changed", field: "manoeuvre.npcId" };
  const metres = metresCovered(rollerOf(tx, characterId, place.sceneId), MOVE.shortMetres);
  if (metres === 0) return { code: "must-push" };
  const { distance, applied } = moveFighter(tx, characterId, place.sceneId, { npcId: npc.id, closer }, metres);
  const done = { kind: "move", npc: { id: npc.id, name: npc.name }, distance: distance ?? from, metres } as const;
  return manoeuvreCard(tx, place, characterId, done, [...spent, ...applied]).id;
}

/** fight.wait. Reach is not asked for, since the foe may yet come closer. */
function wait(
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
export const fireWait = answering<"fire-wait">("wait", (tx, decision, { fire, npcId }) => {
  const { characterId, sceneId, audience, ready, by } = tx.card(decision.entryId, "manoeuvre");
  const fight = fightIn(tx.state, characterId, sceneId);
  endWait(tx, decision, fire ? "fired" : "lapsed");
  if (!fire || !fight) return null;
  if (hasCondition(effectsOn(tx, characterId), "stunned"))
    return { code: "cannot-act", params: { name: tx.sheet(characterId).name } };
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
});

/** A foe that a manoeuvre can be aimed at. */
function standingFoe(tx: Transaction, actor: Viewer, sceneId: string, npcId: string): Npc | Refusal {
  const field = "manoeuvre.npcId";
  const npc = visibleNpc(tx, actor, npcId, field);
  if (refused(npc)) return npc;
  const params = { name: npc.name };
  const foe = foeIn(tx.state, npcId, sceneId);
  if (!foe || !npc.known) return { code: "not-in-fight", field, params };
  if (foe.status === "fled") return { code: "out-of-reach", field, params };
  return npc.health > 0 ? npc : { code: "target-fallen", field, params };
}
