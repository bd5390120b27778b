import type { NpcAction } from "../contract/fights/fight.ts";
import type { Die } from "../referee/effects/falling.ts";
import { hasCondition } from "../referee/effects/running.ts";
import { spreadOver } from "../referee/fights/turns.ts";
import { clashDamage, clashOf } from "../referee/rolls/blows.ts";
import { canAct, moved, reaches } from "../rules/index.ts";
import { type Creature, fighterOf, isAlive, type Sides } from "./combatants.ts";
import { weakestFirst } from "./tactics.ts";

// What the GM chooses to do, as the actions that she would post. `toss` settles what is up to her.

export function chooseTurn(toss: Die, { party, companions, allies, foes }: Sides): NpcAction[] {
  const any = (count: number): number => (count > 1 ? toss(count) - 1 : 0);
  const canFight = (npc: Creature): boolean => isAlive(npc) && !hasCondition(npc.effects, "stunned");
  const meant = foes.filter(canFight).map((foe): NpcAction => {
    const usable = foe.attacks.filter(({ ranged }) => reaches(ranged ? "long" : "immediate", foe.distance));
    return (
      usable[any(usable.length)] ?? {
        kind: "move",
        npcId: foe.id,
        interceptorId: null,
        distance: moved(foe.distance, -1),
      }
    );
  });
  const targetIds = [
    ...party.filter(({ vitals }) => canAct(vitals.track)),
    ...[...companions, ...allies].filter(isAlive),
  ].map(({ id }) => id);
  // From anyone, or the first in the party's order would always bear the most.
  const first = any(targetIds.length);
  const spread = spreadOver(meant, [...targetIds.slice(first), ...targetIds.slice(0, first)]);
  if (allies.length === 0) return spread;

  // fight.npc: a clash draws no die, so she knows whom it fells, and sends nobody else at them.
  const taken = new Map<Creature, number>();
  const stands = (npc: Creature): boolean => npc.health > (taken.get(npc) ?? 0);
  const clash = (npc: Creature, target: Creature): NpcAction => {
    const winner = clashOf(fighterOf(npc), fighterOf(target));
    const won = winner === "tie" ? toss(2) === 1 : winner === "attacker";
    if (won) taken.set(target, (taken.get(target) ?? 0) + clashDamage(fighterOf(npc), fighterOf(target)));
    return {
      kind: "clash",
      npcId: npc.id,
      interceptorId: null,
      targetId: target.id,
      winnerId: (won ? npc : target).id,
    };
  };
  const theirs = spread.flatMap((action): NpcAction[] => {
    const foe = foes.find(({ id }) => id === action.npcId);
    if (action.kind !== "attack" || !foe) return [action];
    const characterIds = action.characterIds.filter((id) => !allies.some((ally) => ally.id === id));
    const caught = allies.filter((ally) => action.characterIds.includes(ally.id) && stands(ally));
    return [
      ...(characterIds.length > 0 ? [{ ...action, characterIds }] : []),
      ...caught.map((ally) => clash(foe, ally)),
    ];
  });
  const ours = allies
    .filter((ally) => canFight(ally) && stands(ally))
    .flatMap((ally) => {
      const range = ally.attacks.some(({ ranged }) => ranged) ? "long" : "immediate";
      const target = weakestFirst(foes).find(
        (foe) => stands(foe) && reaches(range, foe.distance) && clashOf(fighterOf(ally), fighterOf(foe)) !== "defender",
      );
      return target ? clash(ally, target) : [];
    });
  return [...theirs, ...ours];
}
