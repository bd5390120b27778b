import type { Attack } from "../../../../contract/characters/sheet.ts";
import type { AttackOrder } from "../../../../contract/fights/fight.ts";
import { fightOf } from "../../../../referee/fights/combatants.ts";
import { targetRefusal } from "../../../../referee/rolls/attack.ts";
import type { Roller } from "../../../../referee/rolls/roll.ts";
import { holdsIn } from "../../../../referee/rolls/teamwork.ts";
import { shotsLeft, usualWeapons, weaponOf } from "../../../../referee/rolls/weapons.ts";
import { DISTANCES } from "../../../../rules/index.ts";
import { type Facing, foesFacing } from "../../../kit/game/foes.ts";
import type { Habits } from "./habits.ts";

type Weapon = AttackOrder["weapon"];

/** The attack that the player most likely means, so that a plain one needs no choosing. */
export function firstOrder(roller: Roller, habits: Habits, wanted?: Weapon): AttackOrder {
  const { character } = roller;
  const { sheet } = character;
  const last = habits.attack;
  const armed = usualWeapons(character)
    .filter(({ weapon }) => shotsLeft(character, weapon) !== 0)
    .toSorted((a, b) => Number(b.weapon.name === last?.weapon) - Number(a.weapon.name === last?.weapon))
    .map(({ order }) => order);
  const unarmed: Weapon = { kind: "unarmed" };
  const weapons = wanted ? [wanted] : last?.weapon === "" ? [unarmed, ...armed] : [...armed, unarmed];

  const foes = likeliestFoes(roller, habits);
  const targetsOf = (weapon: Weapon): Facing[] => {
    const attack = weaponOf(character, weapon);
    return "code" in attack ? [] : aimAt(roller, attack, foes);
  };
  const weapon = weapons.find((each) => targetsOf(each).length > 0) ?? weapons[0] ?? unarmed;
  // With nobody in reach one is chosen all the same, for the form to say so.
  const inReach = targetsOf(weapon);
  const targets = inReach.length > 0 ? inReach : foes.slice(0, 1);
  const lastInMelee =
    last?.weapon === "" || sheet.attacks.some(({ name, kind }) => name === last?.weapon && kind === "melee");
  const quick = lastInMelee ? last?.stat === "speed" : sheet.edge.speed > sheet.edge.might;
  return {
    weapon,
    targetIds: targets.map(({ npc }) => npc.id),
    meleeStat: quick ? "speed" : "might",
    situations: [],
    damageEffort: 0,
  };
}

/** The first of some foes that a weapon reaches. fight.area: with no map, those at its distance are taken to stand with it. */
export function aimAt(roller: Roller, weapon: Attack, foes: readonly Facing[]): Facing[] {
  const inReach = foes.filter(({ npc }) => targetRefusal(roller, npc, weapon) === null);
  return inReach.filter(({ distance }, index) => index === 0 || (weapon.area && distance === inReach[0]?.distance));
}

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
