import { expect, test } from "vitest";
import { readArms } from "./arms.ts";

test.each([
  [
    "Health: 9\nDamage: 3\nCombat: It is immune to rays. It drops on its prey and bites.",
    { name: "Bite", ranged: false },
  ],
  ["Salud: 9 Daño: 4 (garras) Combate: Muerde si la acorralan.", { name: "Garras" }],
  ["Daño: 3 puntos de Intelecto\nCombate: Lanza un rayo.", { name: "Rayo", ranged: true, blow: { kind: "intellect" } }],
  ["Lookout: level 2; carries a bow", { name: "Bow", ranged: true }],
])("fight.npc: %j gives a first attack", (text, attack) => {
  expect(readArms(text).attacks).toMatchObject([attack]);
});

test.each(["A crab with one great claw.", "Damage: 3\nCombat: It runs.\nLoot: A sword."])(
  "fight.npc: %j names no attack",
  (text) => expect(readArms(text)).toEqual({}),
);

test("effect.ongoing: regeneration is read unless it depends on something", () => {
  const heals = (combat: string) => readArms(`Damage: 3\nCombat: ${combat}`).traits;
  expect(heals("It regains 2 points of health per round.")).toEqual([{ kind: "heal", amount: 2, eachRound: true }]);
  expect(heals("While wet, it regains 2 points of health per round.")).toBeUndefined();
});
