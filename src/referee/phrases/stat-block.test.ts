import { expect, test } from "vitest";
import { readStatBlock } from "./stat-block.ts";

const ENGLISH = `Mudback 4 (12)
It sleeps under fords.
Motive: Quiet
Health: 14
Damage Inflicted: 5 points
Armor: 2 (none on the belly)
Modifications: Attacks and swimming as level 6; Might and Speed defense as level 3 due to bulk, initiative as level 2
Combat: It rolls over.
Hatchling: level 1, hiding as level 5; health 2`;

const SPANISH = `Lomobarro 4 (12)
Duerme bajo los vados.
Motivación: Calma
Salud: 14
Daño que inflige: 5 puntos
Armadura: 2 (nada en el vientre)
Ajustes: Nivel 6 para atacar y nadar; nivel 3 para Defensa por Vigor y Velocidad debido a su mole, nivel 2 para iniciativa
Combate: Se revuelca.
Cría: nivel 1, esconderse como nivel 5; salud 2`;

test.each([
  [ENGLISH, "swimming", "Might defense"],
  [SPANISH, "nadar", "Defensa por Vigor"],
])(
  "fight.npc: a full block gives its figures and every other level, however its lines break (%#)",
  (text, swim, might) => {
    for (const lineBreak of ["\n", "\r\n\r\n", " ", ""])
      expect(readStatBlock(text.replaceAll("\n", lineBreak))).toEqual({
        level: 4,
        health: 14,
        damage: 5,
        armor: 2,
        otherLevels: [
          { when: "attacking", task: "", level: 6 },
          { when: "named", task: swim, level: 6 },
          { when: "named", task: might, level: 3 },
          { when: "attacked", task: "", level: 3 },
          { when: "speed", task: "", level: 2 },
        ],
      });
  },
);

test.each([
  "Ferry dog: level 2, Speed defense as level 4; health 7; Armor 1; its bite inflicts 3 points of damage",
  "Guarda la barca.\nNIVEL 2, nivel 4 para Defensa por Velocidad; salud 7; Armadura 1; su mordisco inflige 3 puntos de daño",
])("fight.npc: a block of one line is read too: %s", (text) => {
  const otherLevels = [{ when: "attacked", task: "", level: 4 }];
  expect(readStatBlock(text)).toEqual({ level: 2, health: 7, damage: 3, armor: 1, otherLevels });
});

test("fight.npc: a minion's level is not its master's, and a level past the scale is the nearest on it", () => {
  expect(
    readStatBlock("It has pups.\nPup: level 1\nHealth: 9\nModifications: Resists lies and flattery as level 12"),
  ).toEqual({
    health: 9,
    otherLevels: [{ when: "named", task: "Resists lies and flattery", level: 10 }],
  });
});

test("fight.npc: prose states nothing", () => {
  expect(readStatBlock("It guards a level 3 lock, and its health is poor.")).toEqual({ otherLevels: [] });
});
