import type { Heading } from "../../contract/world/action.ts";
import { distanceTo } from "../../referee/fights/combatants.ts";
import { metresCovered } from "../../referee/rolls/surroundings.ts";
import { type Distance, MOVE, moved, push } from "../../rules/index.ts";
import { changeCombatant, note } from "../ledger/apply.ts";
import { find } from "../model/by-id.ts";
import { combatantIn, foeIn, foesOf } from "../model/combatants.ts";
import type { Delta } from "../model/deltas.ts";
import type { TaskCard } from "../model/task.ts";
import type { Transaction } from "../model/transaction.ts";
import { manoeuvreCard } from "../rolls/action.ts";
import { rollerOf } from "../rolls/commit.ts";

export interface Moved {
  /** From the foe that it was headed by; null outside a fight, where nobody keeps distances. */
  readonly distance: Distance | null;
  readonly applied: readonly Delta[];
}

/**
 * fight.range, terrain.move: each band of distance takes a whole short move, and what falls short of one counts toward
 * the next move the same way. With no map, foes at one distance are taken to stand together.
 */
export function moveFighter(
  tx: Transaction,
  characterId: string,
  sceneId: string,
  heading: Heading | null,
  metres: number,
): Moved {
  const mover = combatantIn(tx.state, characterId, sceneId);
  const aim = heading && foeIn(tx.state, heading.npcId, sceneId);
  if (!heading || !mover || !aim) return { distance: null, applied: [] };

  const { closer } = heading;
  const from = distanceTo(aim, characterId);
  const { underway } = mover;
  const covered = metres + (underway?.from === from && underway.closer === closer ? underway.metres : 0);
  const bands = Math.floor(covered / MOVE.shortMetres);
  const distance = moved(from, closer ? -bands : bands);
  const together = foesOf(tx.state, sceneId).filter(
    (foe) => distance !== from && foe.status !== "fled" && distanceTo(foe, characterId) === from,
  );
  const applied = [
    ...changeCombatant(tx, characterId, { underway: { from: distance, closer, metres: covered % MOVE.shortMetres } }),
    ...together.flatMap(({ id, distances }) =>
      changeCombatant(tx, id, { distances: { ...distances, [characterId]: distance } }),
    ),
  ];
  return { distance, applied };
}

/** What follows from a long move or a push that succeeded. */
export function movementFollows(
  tx: Transaction,
  { characterId, sceneId, terms: { action } }: TaskCard,
): readonly Delta[] {
  if (action?.kind === "move") {
    const metres = metresCovered(rollerOf(tx, characterId, sceneId), MOVE.longMetres);
    return moveFighter(tx, characterId, sceneId, action.heading, metres).applied;
  }
  if (action?.kind !== "push") return [];
  const { metres, heading, solid } = action;
  const drift = solid ? [] : note(tx, characterId, "drift", { sceneId, metres: push(metres).drift, heading });
  return [...moveFighter(tx, characterId, sceneId, heading, metres).applied, ...drift];
}

/** gravity.push: whoever is adrift goes on each round. */
export function driftOn(tx: Transaction, characterId: string, sceneId: string): void {
  const drift = find(tx.state.characters, characterId)?.drift;
  if (drift?.sceneId !== sceneId || drift.metres === 0) return;
  const { heading, metres } = drift;
  const { distance, applied } = moveFighter(tx, characterId, sceneId, heading, metres);
  manoeuvreCard(tx, { sceneId, audience: "everyone" }, characterId, { kind: "drift", metres, distance }, applied);
}
