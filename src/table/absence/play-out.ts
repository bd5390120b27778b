import { LIMITS } from "../../contract/common/limits.ts";
import type { Named } from "../../contract/common/primitives.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { NpcAction } from "../../contract/fights/fight.ts";
import type { EntryOf } from "../../contract/game/entries.ts";
import { allAfter } from "../../referee/effects/running.ts";
import { takesPart } from "../../referee/fights/combatants.ts";
import { repeatTurn } from "../../referee/fights/turns.ts";
import { inPlayOrder } from "../../referee/options/decisions.ts";
import { npcActionRefusal } from "../../referee/options/npcs.ts";
import { canAct } from "../../rules/index.ts";
import { npcTurn } from "../fights/rounds.ts";
import { windowDecisions } from "../fights/window.ts";
import { find, get, listOf } from "../model/by-id.ts";
import { combatantIn, combatantsOf, companionIn, foesStand, isDead, npcsAmong, partOf } from "../model/combatants.ts";
import { ask, decisionsOn } from "../model/decisions.ts";
import type { Fight, GameState } from "../model/state.ts";
import { refused, Transaction } from "../model/transaction.ts";
import { gmOf, viewerOf } from "../model/viewer.ts";
import { needsAPerson, yetToAgree } from "./agreement.ts";
import { applyDefault, orderedAttack } from "./defaults.ts";

// The rest of a fight, once all have agreed. It moves a step at a time, as defaults do, so the backlog paces it.

type Run = NonNullable<Fight["playOut"]>;
type Ending = Pick<EntryOf<"play-out">, "stop"> & { readonly atRisk?: Named[] };

/** Settles one decision that needs nobody, and says whether there was one. */
type Settle = (tx: Transaction) => boolean;

/** Takes the next step of a fight that is being played out, and says whether there was one. */
export function playOn(tx: Transaction, settle: Settle): boolean {
  const fight = listOf(tx.state.fights).find(({ playOut }) => playOut);
  if (!fight?.playOut || tx.state.pausedAt !== null) return false;
  const { id, playOut: run } = fight;
  const ending = interruption(tx, fight, run) ?? step(tx, fight, run, settle);
  if (!ending) return true;
  tx.emit({ type: "fight-changed", id, changes: { playOut: null } });
  const { windowId, round } = fight;
  const told = { kind: "play-out", status: "stopped", windowId, rounds: round - run.from } as const;
  tx.add({ sceneId: id, audience: "everyone" }, { ...told, answers: [], atRisk: [], ...ending, applied: [] });
  return true;
}

function step(tx: Transaction, fight: Fight, run: Run, settle: Settle): Ending | null {
  const { id } = fight;
  if (windowDecisions(tx, id).length > 0) {
    if (run.rehearsed) answerNext(tx, id);
    else tx.emit({ type: "fight-changed", id, changes: { playOut: { ...run, rehearsed: true } } });
    return run.rehearsed ? null : rehearse(tx, id, null, settle);
  }
  if (!foesStand(tx.state, id)) return { stop: "won" };
  if (fight.round - run.from >= LIMITS.playOutRounds) return { stop: "limit" };
  const actions = nextTurn(tx.state, fight);
  const ending = anyoneAttacks(tx, id, actions) ? rehearse(tx, id, actions, settle) : ({ stop: "stalled" } as const);
  if (ending) return ending;
  const refusal = takeTurn(tx, id, actions);
  if (refusal) throw new Error(`A rehearsed turn was refused: ${refusal.code}`);
  const { windowId } = get(tx.state.fights, id);
  tx.emit({ type: "fight-changed", id, changes: { playOut: { ...run, windowId, rehearsed: true } } });
  return null;
}

function interruption(tx: Transaction, { id, windowId }: Fight, run: Run): Ending | null {
  const changed = run.windowId !== windowId || yetToAgree(tx.state, id, run.memberIds).length > 0;
  return changed || needsAPerson(tx, id) ? { stop: "gm" } : null;
}

function answerNext(tx: Transaction, sceneId: string): boolean {
  const [next] = inPlayOrder(windowDecisions(tx, sceneId));
  if (next) applyDefault(tx, next);
  return next !== undefined;
}

function nextTurn(state: GameState, { id: sceneId, lastTurn = [] }: Fight): NpcAction[] {
  const present = combatantsOf(state, sceneId).filter((each) => takesPart(each) && !isDead(state, each.id));
  const npcs = npcsAmong(state, present);
  // damage.condition: a stun that has no turn left to cover ends as the next one begins.
  const able = npcs.filter(
    (npc) => !npcActionRefusal({ ...partOf(state, npc), effects: allAfter(npc.effects, "npc-turn") }, sceneId, true),
  );
  const standing = present.filter(({ id, status }) => status === "fighting" && find(state.npcs, id)?.health !== 0);
  return repeatTurn(lastTurn, {
    actorIds: able.map(({ id }) => id),
    targetIds: standing.filter(({ controllerId }) => controllerId !== null).map(({ id }) => id),
    npcs: npcsAmong(state, combatantsOf(state, sceneId)).map(({ id, group }) => ({
      id,
      groupId: group?.id,
      side: combatantIn(state, id, sceneId)?.side,
      stands: standing.some((each) => each.id === id),
    })),
  });
}

/** Otherwise the party would only be worn down, round after round. */
function anyoneAttacks(tx: Transaction, sceneId: string, actions: readonly NpcAction[]): boolean {
  return (
    actions.some(({ kind, npcId }) => kind === "clash" && combatantIn(tx.state, npcId, sceneId)?.side === "party") ||
    combatantsOf(tx.state, sceneId)
      .filter(takesPart)
      .some(({ id, controllerId }) => {
        const companion = companionIn(tx.state, id);
        if (companion) return companion.health > 0 && companion.orders?.fallback === "attack";
        return controllerId === id && orderedAttack(tx, id, sceneId);
      })
  );
}

function takeTurn(tx: Transaction, sceneId: string, actions: NpcAction[]): Refusal | null {
  const { windowId } = get(tx.state.fights, sceneId);
  if (decisionsOn(tx.state, windowId, "npc-turn").length === 0) ask(tx, "npc-turn", windowId, []);
  const [decision] = decisionsOn(tx.state, windowId, "npc-turn");
  const gm = gmOf(tx.state);
  if (!decision || !gm) throw new Error("Nobody owes the NPC turn");
  const turn = { decisionId: decision.id, post: null, foes: { existing: [], groups: [] }, actions, intrusions: [] };
  const taken = npcTurn(tx, viewerOf(tx.state, gm.id), turn);
  return refused(taken) ? taken : null;
}

/** A rehearsal cannot be left to the backlog, so a longer round than this is left to the GM. */
const MOST_REHEARSED = 60;

/**
 * Plays a turn and its window, or with null what is left of this window, on a copy and with the worst dice. An attack
 * that has been declared stands, and an order answers it at once, so the time to stop is before the turn.
 */
function rehearse(tx: Transaction, sceneId: string, actions: NpcAction[] | null, settle: Settle): Ending | null {
  let made = 0;
  const world = {
    now: tx.world.now,
    natural: 1,
    dice: (sides: number): number => sides,
    newId: (): string => `rehearsal-${made++}`,
    history: tx.cards(),
  };
  const copy = new Transaction(tx.features, tx.state, world, null, null);
  if (actions && takeTurn(copy, sceneId, actions)) return { stop: "gm" };
  for (let steps = 0; settle(copy) || answerNext(copy, sceneId); steps += 1)
    if (steps >= MOST_REHEARSED) return { stop: "gm" };

  const withheld = copy.cards().flatMap((card) => (card.kind === "hit" && card.status === "withheld" ? card : []));
  const atRisk = combatantsOf(tx.state, sceneId).flatMap(({ id, controllerId }): Named[] => {
    const falls = isUp(tx.state, id) && !isUp(copy.state, id);
    const dies = withheld.some((card) => card.characterId === id && !tx.entry(card.id));
    const name = find(tx.state.npcs, id)?.name ?? tx.sheet(id).name;
    return controllerId !== null && (falls || dies) ? [{ id, name }] : [];
  });
  return atRisk.length > 0 ? { stop: "danger", atRisk } : null;
}

function isUp({ characters, npcs }: GameState, id: string): boolean {
  const character = find(characters, id);
  return character ? canAct(character.sheet.track) : get(npcs, id).health > 0;
}
