import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import { distanceTo } from "../../referee/rolls/foes.ts";
import { metresCovered } from "../../referee/rolls/surroundings.ts";
import { MOVE, moved } from "../../rules/index.ts";
import type { Place } from "../entry.ts";
import { addCondition, endConditions } from "../ledger/apply.ts";
import type { Delta } from "../ledger/delta.ts";
import { placeAs } from "../lookup.ts";
import { fightIn, type Npc } from "../state.ts";
import { rollerOf } from "../task/commit.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import { advance } from "../world/movement.ts";
import { manoeuvreCard, takeAction } from "./action.ts";
import { condition } from "./conditions.ts";
import { standingFoe } from "./roster.ts";
import { wait } from "./wait.ts";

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
  const aimedAt = "npcId" in chosen ? [chosen.npcId] : "ready" in chosen ? (chosen.ready?.attack.targetIds ?? []) : [];
  return takeAction(
    turn,
    { ...body, aimedAt },
    act,
    chosen.kind === "pass" ? "feeble" : chosen.kind === "wait" ? "put-off" : undefined,
  );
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
  const metres = metresCovered(rollerOf(turn, characterId, place.sceneId), MOVE.shortMetres);
  if (metres === 0) return { code: "must-push" };
  const { distance, applied } = advance(turn, characterId, place.sceneId, { npcId: npc.id, closer }, metres);
  const done = { kind: "move", npc: { id: npc.id, name: npc.name }, distance: distance ?? from, metres } as const;
  return manoeuvreCard(turn, place, characterId, done, [...spent, ...applied]).id;
}
