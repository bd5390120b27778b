import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import { losesAction } from "../../referee/effects/running.ts";
import { strikeRefusal } from "../../referee/options/companions.ts";
import { MOVE } from "../../rules/index.ts";
import { moveFighter } from "../fights/movement.ts";
import { companionCard } from "../ledger/companions.ts";
import { countAction, countDown } from "../ledger/effects.ts";
import { reveal } from "../ledger/sightings.ts";
import { find, listOf } from "../model/by-id.ts";
import type { Place } from "../model/cards.ts";
import { companionIn, fightIn, fightOf, foeIn, foesOf, isRanged } from "../model/combatants.ts";
import { actionsOf, ask, close } from "../model/decisions.ts";
import type { Delta } from "../model/deltas.ts";
import type { Handler } from "../model/feature.ts";
import { checkLiving, placeAs, visibleNpc } from "../model/lookup.ts";
import type { Combatant, Companion, Decision, Npc } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { canSeeSheet, type Viewer } from "../model/viewer.ts";
import { giveHelp, holdAwaitingHelp } from "../teamwork/help.ts";
import { attackWith } from "./rolls.ts";

// fight.companion: its one action of a window, chosen by its player or by its orders.

type Deed = CommandBody<"companion-act">["deed"];

/** One that the actor plays. The GM may act for any. */
export function ownCompanion(tx: Transaction, actor: Viewer, npcId: string): Companion | Refusal {
  const npc = visibleNpc(tx, actor, npcId);
  if (refused(npc)) return npc;
  const companion = companionIn(tx.state, npcId);
  return companion && canSeeSheet(actor, companion.companionOf) ? companion : { code: "forbidden" };
}

/** An attack that it has to meet before it acts. */
export function threatToCompanion({ state }: Transaction, id: string | undefined): Decision | undefined {
  return listOf(state.decisions).find(({ kind, companionId }) => kind === "companion-defence" && companionId === id);
}

export const companionAct: Handler<"companion-act"> = (tx, actor, { sceneId, npcId, decisionId, deed }) => {
  const who = ownCompanion(tx, actor, npcId);
  if (refused(who)) return who;
  const place = placeAs(tx, actor, { sceneId, audience: "everyone" }, who.companionOf);
  if (refused(place)) return place;
  const params = { name: who.name };
  if (who.health === 0 || losesAction(who.effects)) return { code: "npc-cannot-act", params };

  const fighting = fightIn(tx.state, npcId, sceneId);
  const action = actionsOf(tx.state, npcId).find(({ id }) => decisionId === null || id === decisionId);
  if (fighting ? !action : decisionId !== null) return { code: "no-action-left" };
  if (!fighting && fightOf(tx.state, npcId)) return { code: "already-fighting", params };
  if (!fighting && deed.kind !== "help" && deed.kind !== "task") return { code: "not-in-fight", params };
  if (threatToCompanion(tx, npcId)) return { code: "defend-first" };
  reveal(tx, npcId, sceneId);
  return carryOut(tx, actor, place, who, deed, () => spend(tx, who, sceneId, action));
};

function spend(tx: Transaction, { id }: Companion, sceneId: string, action: Decision | undefined): Delta[] {
  if (action) close(tx, action);
  return [
    ...(action ? tx.did({ kind: "action-spent", characterId: id, windowId: action.entryId }) : []),
    ...countDown(tx, id, "action"),
    ...countAction(tx, id, sceneId),
  ];
}

function carryOut(
  tx: Transaction,
  actor: Viewer,
  place: Place,
  who: Companion,
  deed: Deed,
  spent: () => Delta[],
): string | Refusal {
  switch (deed.kind) {
    case "pass":
      return companionCard(tx, place, who, { deed, applied: spent() }).id;
    case "task": {
      const { id } = companionCard(tx, place, who, { deed, applied: spent() });
      ask(tx, "companion-task", id, [], { companionId: who.id });
      return id;
    }
    case "help": {
      const { allyId, task } = deed;
      const held =
        checkLiving(tx, actor, [allyId], "deed.allyId", place.sceneId) ??
        holdAwaitingHelp(tx, actor, allyId, place.sceneId);
      if (refused(held)) return held;
      const helps = { kind: "help", ally: { id: allyId, name: tx.sheet(allyId).name }, title: task } as const;
      const help = { helper: { id: who.id, name: who.name, skill: "untrained" }, allyId, task, held } as const;
      const applied = spent();
      return giveHelp(tx, held ?? place, help, (given) =>
        companionCard(tx, held ?? place, who, { deed: helps, applied: [...applied, ...given] }),
      );
    }
    case "attack":
    case "move": {
      const field = "deed.targetId";
      const npc = visibleNpc(tx, actor, deed.targetId, field);
      if (refused(npc)) return npc;
      if (!npc.known) return { code: "npc-hidden", field, params: { name: npc.name } };
      const foe = foeIn(tx.state, npc.id, place.sceneId);
      if (!foe) return { code: "not-in-fight", field, params: { name: npc.name } };
      if (deed.kind === "move") return move(tx, place, who, npc, deed.closer, spent());
      const unable = reachRefusal(who, npc, foe);
      return unable ? { ...unable, field } : attackWith(tx, place, who, npc, spent);
    }
  }
}

function reachRefusal(who: Companion, { name, health }: Npc, foe: Combatant): Refusal | null {
  return strikeRefusal(who.id, isRanged(who), { ...foe, name, fallen: health === 0 });
}

function move(tx: Transaction, place: Place, who: Companion, foe: Npc, closer: boolean, spent: Delta[]): string {
  const { distance, applied } = moveFighter(tx, who.id, place.sceneId, { npcId: foe.id, closer }, MOVE.shortMetres);
  const deed = { kind: "move", npc: { id: foe.id, name: foe.name }, distance: distance ?? "immediate" } as const;
  return companionCard(tx, place, who, { deed, applied: [...spent, ...applied] }).id;
}

/** Silence passes. Under an order to attack it goes for the first foe in reach, or else closes on the first there is. */
export function companionFallsBack(tx: Transaction, action: Decision): void {
  const who = companionIn(tx.state, action.companionId);
  if (!who) {
    close(tx, action);
    return;
  }
  const place = { sceneId: tx.card(action.entryId, "round").sceneId, audience: "everyone" } as const;
  const spent = (): Delta[] => spend(tx, who, place.sceneId, action);
  const foes = (who.orders?.fallback === "attack" ? foesOf(tx.state, place.sceneId) : []).flatMap((foe) => {
    const npc = find(tx.state.npcs, foe.id);
    const fights = npc?.known && npc.kind === "creature" && npc.health > 0 && foe.status === "fighting";
    return fights ? [{ npc, near: !reachRefusal(who, npc, foe) }] : [];
  });
  const aim = foes.find(({ near }) => near) ?? foes[0];
  if (!aim) companionCard(tx, place, who, { deed: { kind: "pass" }, applied: spent() });
  else if (aim.near) tx.as("order", () => attackWith(tx, place, who, aim.npc, spent));
  else tx.as("order", () => move(tx, place, who, aim.npc, true, spent()));
}

/** Whether a decision is for a companion that can no longer answer it: it is gone, down, another's, or out of the fight. */
export function isBeyondCompanion({ state }: Transaction, decision: Decision): boolean {
  const { companionId, characterIds, fightId } = decision;
  const who = companionIn(state, companionId);
  if (!who || who.health === 0 || characterIds.some((id) => id !== who.companionOf)) return true;
  return fightId !== null && !fightIn(state, who.id, fightId);
}
