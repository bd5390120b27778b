import { fightOf } from "../../../referee/fights/combatants.ts";
import type { Roller } from "../../../referee/rolls/roll.ts";
import { holdsIn } from "../../../referee/rolls/teamwork.ts";
import { DISTANCES } from "../../../rules/index.ts";
import { type Facing, foesFacing } from "./foes.ts";
import type { Habits } from "./habits.ts";

/**
 * One that an ally holds for, my attacker, my last target, and then the nearest, or whichever of its group is already
 * hurt or under attack. Outside a fight, nobody.
 */
export function likeliestFoes(roller: Roller, { attack, attacked, hurt }: Habits): Facing[] {
  const nearest = foesFacing(roller)
    .filter(({ npc, status }) => npc.kind === "creature" && status === "fighting")
    .toSorted((a, b) => DISTANCES.indexOf(a.distance) - DISTANCES.indexOf(b.distance));
  const among = (ids: readonly (string | null | undefined)[]): Facing[] =>
    ids.flatMap((id) => nearest.filter(({ npc }) => npc.id === id));
  const held = holdsIn(roller).filter((each) => each.for !== "help" && each.ranged !== null);
  const fighters = fightOf(roller.view, roller.sceneId, roller.character.id)?.fighters ?? [];
  const weakened = [
    ...nearest
      .filter(({ npc: { health } }) => health && health.now < health.max)
      .toSorted((a, b) => (a.npc.health?.now ?? 0) - (b.npc.health?.now ?? 0)),
    ...among([...(hurt?.foeIds ?? []), ...fighters.map(({ attackedId }) => attackedId)]),
  ];
  const matesOf = ({ npc: { group } }: Facing): Facing[] =>
    weakened.filter(({ npc }) => group && npc.group?.id === group.id);
  return [
    ...new Set([
      ...among([...held.map(({ npc }) => npc?.id), attacked?.foeId, attack?.foeId]),
      ...nearest.flatMap((foe) => [...matesOf(foe), foe]),
    ]),
  ];
}
