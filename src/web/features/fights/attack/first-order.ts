import type { AttackOrder } from "../../../../contract/fights/fight.ts";
import { targetRefusal } from "../../../../referee/rolls/attack.ts";
import type { Roller } from "../../../../referee/rolls/roll.ts";
import { holdsIn } from "../../../../referee/rolls/teamwork.ts";
import { weaponOf } from "../../../../referee/rolls/weapons.ts";
import { DISTANCES } from "../../../../rules/index.ts";
import { type Facing, foesFacing } from "../../../kit/game/foes.ts";
import type { Habits } from "./habits.ts";

type Weapon = AttackOrder["weapon"];

/** The attack that the player most likely means, so that a plain one needs no choosing. */
export function firstOrder(roller: Roller, habits: Habits): AttackOrder {
  const { sheet } = roller.character;
  const last = habits.attack;
  const armed = sheet.attacks
    .toSorted((a, b) => Number(b.name === last?.weapon) - Number(a.name === last?.weapon))
    .map(({ name }): Weapon => ({ kind: "attack", name }));
  const unarmed: Weapon = { kind: "unarmed" };
  const weapons = last?.weapon === "" ? [unarmed, ...armed] : [...armed, unarmed];

  const foes = likeliestFoes(roller, habits);
  const targetsOf = (weapon: Weapon): Facing[] => {
    const attack = weaponOf(roller.character, weapon);
    if ("code" in attack) return [];
    const inReach = foes.filter(({ npc }) => targetRefusal(roller, npc, attack) === null);
    // fight.area: with no map, foes at one distance are taken to stand together.
    return inReach.filter(({ distance }, index) => index === 0 || (attack.area && distance === inReach[0]?.distance));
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

/** One that an ally holds for, my attacker, my last target, and then the nearest. Outside a fight, nobody. */
function likeliestFoes(roller: Roller, { attack, attacked }: Habits): Facing[] {
  const nearest = foesFacing(roller)
    .filter(({ npc, status }) => npc.kind === "creature" && status === "fighting")
    .toSorted((a, b) => DISTANCES.indexOf(a.distance) - DISTANCES.indexOf(b.distance));
  const held = holdsIn(roller).filter((each) => each.for !== "help" && each.ranged !== null);
  const likeliest = [...held.map(({ npc }) => npc?.id), attacked?.foeId, attack?.foeId];
  return [...new Set([...likeliest.flatMap((id) => nearest.filter(({ npc }) => npc.id === id)), ...nearest])];
}
