import type { CommandBody } from "../../contract/commands.ts";
import { weaponOf } from "../../contract/plan/attack.ts";
import { distanceTo } from "../../contract/plan/foes.ts";
import type { Refusal } from "../../contract/refusals.ts";
import { MOVE, moved } from "../../rules/index.ts";
import { ask, giveAction, ownDecision } from "../decisions.ts";
import type { Place } from "../entry.ts";
import { addCondition, endConditions } from "../ledger/apply.ts";
import type { Delta } from "../ledger/delta.ts";
import { placeAs, visibleNpc } from "../lookup.ts";
import { fightIn, type Npc } from "../state.ts";
import { carryOut } from "../task/carry-out.ts";
import { recommit, rollerOf } from "../task/commit.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import type { Viewer } from "../view/viewer.ts";
import { advance, metresCovered } from "../world/movement.ts";
import { endWait, manoeuvreCard, takeAction } from "./action.ts";
import { condition } from "./conditions.ts";

type Manoeuvre = CommandBody<"manoeuvre">["manoeuvre"];

export const manoeuvre: Handler<"manoeuvre"> = (turn, actor, body) => {
  const { sceneId, characterId, manoeuvre: chosen } = body;
  const place = placeAs(turn, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(place)) return place;
  if (!fightIn(turn.state, characterId, sceneId)) return { code: "no-fight" };
  const act = (spent: readonly Delta[]): string | Refusal => {
    switch (chosen.kind) {
      case "guard":
      case "pass":
        return standBy(turn, place, characterId, chosen, spent);
      case "wait":
        return wait(turn, actor, place, characterId, chosen, spent);
      default: {
        const npc = standingFoe(turn, actor, sceneId, chosen.npcId);
        if (refused(npc)) return npc;
        return chosen.kind === "move"
          ? move(turn, place, characterId, npc, chosen.closer, spent)
          : distract(turn, place, characterId, npc, spent);
      }
    }
  };
  return takeAction(turn, body, act, chosen.kind === "pass");
};

/** fight.guard, or nothing that the rules track. */
export function standBy(
  turn: Turn,
  place: Place,
  characterId: string,
  chosen: Extract<Manoeuvre, { note: string }>,
  spent: readonly Delta[],
): string {
  const guard =
    chosen.kind === "guard"
      ? addCondition(turn, characterId, condition(turn, place, "guard", { note: chosen.note }))
      : [];
  return manoeuvreCard(turn, place, characterId, chosen, [...spent, ...guard]).id;
}

/** fight.wait: the GM fires it while she composes, so the PC acts before the NPC does. */
export const fireWait: Handler<"fire-wait"> = (turn, actor, { decisionId, fire, npcId }) => {
  const decision = ownDecision(turn, actor, decisionId, "wait");
  if (refused(decision)) return decision;
  const { characterId, sceneId, audience, ready, by } = turn.card(decision.entryId, "manoeuvre");
  const fight = fightIn(turn.state, characterId, sceneId);
  endWait(turn, decision, fire ? "fired" : "lapsed");
  if (!fire || !fight) return null;
  if (!ready) {
    giveAction(turn, fight, characterId);
    return null;
  }
  const targetIds = npcId === null ? ready.attack.targetIds : [npcId];
  if (targetIds.length === 0) return { code: "required", field: "npcId" };
  const roll = { kind: "attack", attack: { ...ready.attack, targetIds } } as const;
  const prepared = recommit(turn, { place: { sceneId, audience }, characterId, roll }, ready.commitment, {
    kind: "released",
    with: null,
  });
  return refused(prepared) ? prepared : turn.as(by, () => carryOut(turn, prepared, { advance: ready }).id);
};

function wait(
  turn: Turn,
  actor: Viewer,
  place: Place,
  characterId: string,
  { trigger, ready }: Extract<Manoeuvre, { kind: "wait" }>,
  spent: readonly Delta[],
): string | Refusal {
  const sheet = turn.sheet(characterId);
  const weapon = ready && weaponOf(rollerOf(turn, characterId, place.sceneId).character, ready.attack.weapon);
  if (refused(weapon)) return weapon;
  if (ready && ready.commitment.effort + ready.attack.damageEffort > sheet.effort)
    return { code: "effort-over-limit", params: { limit: sheet.effort } };
  const targets = (ready?.attack.targetIds ?? []).map((id) => standingFoe(turn, actor, place.sceneId, id));
  const [npc = null] = [...targets.filter(refused), ...targets];
  if (refused(npc)) return npc;

  const waiting = {
    kind: "wait",
    trigger,
    attack: weapon?.name ?? null,
    npc: npc && { id: npc.id, name: npc.name },
    status: "open",
  } as const;
  const card = manoeuvreCard(turn, place, characterId, waiting, spent, ready);
  ask(turn, "wait", card.id, []);
  return card.id;
}

/** team.distract: several count as one. */
function distract(turn: Turn, place: Place, characterId: string, { id, name }: Npc, spent: readonly Delta[]): string {
  const applied = [
    ...spent,
    ...endConditions(turn, id, ({ kind }) => kind === "distracted"),
    ...addCondition(turn, id, condition(turn, place, "distracted", { turns: 1 })),
  ];
  return manoeuvreCard(turn, place, characterId, { kind: "distract", npc: { id, name } }, applied).id;
}

/** terrain.move: a short move takes the action. */
function move(
  turn: Turn,
  place: Place,
  characterId: string,
  npc: Npc,
  closer: boolean,
  spent: readonly Delta[],
): string | Refusal {
  const from = npc.foe ? distanceTo(npc.foe, characterId) : "beyond";
  if (moved(from, closer ? -1 : 1) === from) return { code: "nothing-changed", field: "manoeuvre.npcId" };
  const metres = metresCovered(turn, characterId, place.sceneId, MOVE.shortMetres);
  if (metres === 0) return { code: "must-push" };
  const { distance, applied } = advance(turn, characterId, place.sceneId, { npcId: npc.id, closer }, metres);
  const done = { kind: "move", npc: { id: npc.id, name: npc.name }, distance: distance ?? from, metres } as const;
  return manoeuvreCard(turn, place, characterId, done, [...spent, ...applied]).id;
}

function standingFoe(turn: Turn, actor: Viewer, sceneId: string, npcId: string): Npc | Refusal {
  const field = "manoeuvre.npcId";
  const npc = visibleNpc(turn, actor, npcId, field);
  if (refused(npc)) return npc;
  const params = { name: npc.name };
  if (npc.foe?.sceneId !== sceneId || !npc.known) return { code: "not-in-fight", field, params };
  if (npc.foe.status === "fled") return { code: "out-of-reach", field, params };
  return npc.health > 0 ? npc : { code: "target-fallen", field, params };
}
