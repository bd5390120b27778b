import type { Attack } from "../../../../contract/characters/sheet.ts";
import type { AttackOrder } from "../../../../contract/fights/fight.ts";
import { targetRefusal } from "../../../../referee/rolls/attack.ts";
import type { Roller } from "../../../../referee/rolls/roll.ts";
import { shotsLeft, usualWeapons, weaponOf } from "../../../../referee/rolls/weapons.ts";
import type { Facing } from "../../../kit/game/foes.ts";
import type { Habits } from "../../../kit/game/habits.ts";
import { likeliestFoes } from "../../../kit/game/likeliest-foes.ts";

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
