import type { Heading } from "../../contract/world/action.ts";
import { distanceTo } from "../../referee/rolls/foes.ts";
import { metresCovered } from "../../referee/rolls/surroundings.ts";
import { type Distance, MOVE, moved, push } from "../../rules/index.ts";
import { note } from "../ledger/apply.ts";
import type { Delta } from "../ledger/delta.ts";
import { fightIn, find, foesOf, get } from "../state.ts";
import type { TaskCard } from "../task/card.ts";
import { rollerOf } from "../task/commit.ts";
import type { Turn } from "../turn.ts";

export interface Moved {
  /** From the foe that it was headed by; null outside a fight, where nobody keeps distances. */
  readonly distance: Distance | null;
  readonly applied: readonly Delta[];
}

/**
 * fight.range, terrain.move: each band of distance takes a whole short move, and what falls short of one counts toward
 * the next move the same way. With no map, foes at one distance are taken to stand together.
 */
export function advance(
  turn: Turn,
  characterId: string,
  sceneId: string,
  heading: Heading | null,
  metres: number,
): Moved {
  const { fighter } = get(turn.state.characters, characterId);
  const aim = heading && find(turn.state.npcs, heading.npcId)?.foe;
  if (!heading || !fighter || aim?.sceneId !== sceneId || !fightIn(turn.state, characterId, sceneId))
    return { distance: null, applied: [] };

  const { closer } = heading;
  const from = distanceTo(aim, characterId);
  const { underway } = fighter;
  const covered = metres + (underway?.from === from && underway.closer === closer ? underway.metres : 0);
  const bands = Math.floor(covered / MOVE.shortMetres);
  const distance = moved(from, closer ? -bands : bands);
  const together = foesOf(turn.state, sceneId).filter(
    ({ foe }) => distance !== from && foe.status !== "fled" && distanceTo(foe, characterId) === from,
  );
  const applied = [
    ...note(turn, characterId, "fighter", {
      ...fighter,
      underway: { from: distance, closer, metres: covered % MOVE.shortMetres },
    }),
    ...together.flatMap(({ id, foe }) =>
      note(turn, id, "foe", { ...foe, distances: { ...foe.distances, [characterId]: distance } }),
    ),
  ];
  return { distance, applied };
}

/** What follows from a long move or a push that succeeded. */
export function movementFollows(turn: Turn, { characterId, sceneId, terms: { action } }: TaskCard): readonly Delta[] {
  if (action?.kind === "move")
    return advance(
      turn,
      characterId,
      sceneId,
      action.heading,
      metresCovered(rollerOf(turn, characterId, sceneId), MOVE.longMetres),
    ).applied;
  if (action?.kind !== "push") return [];
  const { metres, heading, solid } = action;
  const drift = solid ? [] : note(turn, characterId, "drift", { sceneId, metres: push(metres).drift, heading });
  return [...advance(turn, characterId, sceneId, heading, metres).applied, ...drift];
}
